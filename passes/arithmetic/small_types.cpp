// A shader that declares 8-bit or 16-bit types for storage alone may only load, store, copy and
// widen their values.
#include "engine/analysis/mentions.h"
#include "passes/framework/checker.h"

#include "passes/arithmetic/small_types.rules.inc"

namespace spvet {
namespace {

Capability capability_for(uint32_t contents) {
  if ((contents & kHoldsInt8) != 0) return Capability::Int8;
  return (contents & kHoldsInt16) != 0 ? Capability::Int16 : Capability::Float16;
}

class SmallTypes {
 public:
  SmallTypes(Checker& checker, uint32_t storage_only)
      : checker_(checker),
        module_(checker.module),
        reached_{checker.scratch.zeroed<uint32_t>(module_.types.cells.size())} {
    const Column<TypeIndex, bool> is_forward{checker.scratch.zeroed<bool>(reached_.cells.size())};
    for (const InstIndex index : module_.section(Section::globals)) {
      const Inst inst = module_.inst(index);
      const Type& type = module_.type(inst.id(1));
      const TypeIndex row = module_.index_of(type);
      if (inst.is(Op::TypeForwardPointer)) is_forward[row] = true;
      if (type.inst == index && !is_forward[row]) {
        reached_[row] = (type.contents & storage_only) | reached_by_parts(type);
      }
    }
  }

  void run() {
    for_each_mention(
        module_, checker_.options.fast_paths,
        [&](const IdRecord& record) { return reached_[record.type] != 0; },
        [&](Inst inst) { check(inst); });
  }

 private:
  void check(Inst inst) {
    if (const uint32_t small = made_by(inst)) {
      checker_.report(rule::small_type_operation, inst, capability_for(small));
    } else if (!inst.is(Op::Decorate, Op::DecorateId, Op::CopyObject, Op::Store, Op::FConvert,
                        Op::UConvert, Op::SConvert)) {
      check_operands(inst);
    }
  }

  // The storage-only scalars in a type, behind its pointers too.
  uint32_t reached(const Type& type) const { return reached_[module_.index_of(type)]; }
  uint32_t in_value(const Type& type) const { return type.is_pointer() ? 0 : reached(type); }

  uint32_t reached_by_parts(const Type& type) const {
    uint32_t small = type.is(Op::TypeTensorARM) ? 0 : reached(type.element());
    if (!type.is(Op::TypeStruct, Op::TypeFunction)) return small;
    for (uint32_t member = 0; member < type.count; ++member) {
      small |= reached(module_.member(type, member));
    }
    return small;
  }

  uint32_t made_by(Inst inst) const {
    using enum Op;
    const Type& result = module_.result_type(inst);
    switch (inst.opcode) {
      case ConvertFToU:
      case ConvertFToS:
      case ConvertSToF:
      case ConvertUToF:
      case Bitcast:
        return reached(result) | reached(checker_.type_of(inst, 3));
      case VectorExtractDynamic:
      case VectorInsertDynamic:
      case VectorShuffle:
      case CompositeConstruct:
      case CompositeConstructReplicateEXT:
      case CompositeExtract:
      case CompositeInsert:
      case Transpose:
      case CopyLogical:
        return reached(result);
      default:
        return inst.is(Undef, PoisonKHR) || grammar::declares_constant(inst.opcode)
                   ? in_value(result)
                   : 0;
    }
  }

  void check_operands(Inst inst) {
    const auto is_small = [&](Id id) { return in_value(module_.type_of(id)) != 0; };
    bool reported = false;
    for_each_used_id_if(module_, inst, is_small, [&](Id id, uint32_t /*word*/) {
      if (reported || made_by(module_.def(id)) != 0) return;
      const uint32_t small = in_value(module_.type_of(id));
      reported = true;
      checker_.report(rule::small_type_use, inst, id, module_.type_of(id), capability_for(small));
    });
  }

  Checker& checker_;
  const Module& module_;
  Column<TypeIndex, uint32_t> reached_;
};

}  // namespace

void check_small_types(Checker& checker) {
  const Module& module = checker.module;

  const uint32_t storage_only = module.declared_contents & storage_only_contents(module);
  if (storage_only == 0) return;

  SmallTypes(checker, storage_only).run();
}

}  // namespace spvet
