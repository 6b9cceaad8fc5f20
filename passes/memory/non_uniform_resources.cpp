// Resources that a NonUniform index selects. Drivers look for the decoration on the operand of the
// access, not on the index.
#include "passes/memory/accessed_operands.h"
#include "passes/memory/descriptor_index.h"

#include "passes/memory/non_uniform_resources.rules.inc"

namespace spvet {
namespace {

class NonUniformResources {
 public:
  explicit NonUniformResources(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        chosen_by_{checker.scratch.zeroed<Id>(module_.insts.rows)} {}

  void visit(Inst inst) {
    chosen_by_[inst.index] = index_behind(inst);
    // Loading an image or a sampler reads only its descriptor.
    if (loads_descriptor(inst)) return;
    check_operand(inst, read_word(inst.opcode));
    check_operand(inst, written_word(module_, inst));
  }

 private:
  bool is_marked(Id id) const { return module_.has_decoration(id, Decoration::NonUniform); }
  Id chosen_by(Id id) const { return chosen_by_[module_.ids[id].inst]; }

  // The integer itself if it is NonUniform, else the one that it was converted or offset from.
  Id asserted_source(Id integer) const {
    return is_marked(integer) && !module_.is_constant(integer) ? integer : chosen_by(integer);
  }

  bool loads_descriptor(Inst inst) const {
    return inst.is(Op::Load) && checker_.type_of(inst, 3).storage == StorageClass::UniformConstant;
  }

  Id index_behind(Inst inst) const {
    if (const uint32_t base = chain_words(inst.opcode).base; base != 0) {
      const Id index = asserted_source(descriptor_index(checker_, inst));
      return index != Id::none ? index : chosen_by(inst.id(base));
    }
    if (inst.is(Op::CopyObject, Op::Bitcast, Op::UConvert, Op::SConvert, Op::IAdd) &&
        kInt.scalar().matches(module_.result_type(inst))) {
      const Id first = asserted_source(inst.id(3));
      return first != Id::none ? first : asserted_source(inst.id(4));
    }
    if (inst.is(Op::SampledImage) && chosen_by(inst.id(3)) == Id::none)
      return chosen_by(inst.id(4));
    const bool passes_on =
        loads_descriptor(inst) || inst.is(Op::CopyObject, Op::SampledImage, Op::Image,
                                          Op::ImageTexelPointer, Op::RawAccessChainNV);
    return passes_on ? chosen_by(inst.id(3)) : Id::none;
  }

  void check_operand(Inst inst, uint32_t word) {
    if (word == 0) return;
    const Id resource = inst.id(word);
    if (chosen_by(resource) == Id::none || is_marked(resource)) return;
    checker_.report(rule::resource_not_non_uniform, inst, vuid::RuntimeSpirv_subgroupSize_10149,
                    resource, chosen_by(resource));
  }

  Checker& checker_;
  const Module& module_;
  // The NonUniform index behind an index, pointer, image or sampler.
  Column<InstIndex, Id> chosen_by_;
};

}  // namespace

void check_non_uniform_resources(Checker& checker) {
  const Module& module = checker.module;
  NonUniformResources resources(checker);
  for (const InstIndex index : module.section(Section::functions))
    resources.visit(module.real_inst(index));
}

}  // namespace spvet
