// Writes to memory that the module declares NonWritable.
#include "passes/common/pointers.h"
#include "passes/memory/accessed_operands.h"

#include "passes/memory/read_only.rules.inc"

namespace spvet {
namespace {

// Compilers reuse a buffer's structs for local copies, where their decorations mean nothing.
bool honors_member_access(StorageClass storage) {
  using enum StorageClass;
  return is_one_of(storage, StorageBuffer, Uniform, PhysicalStorageBuffer);
}

InstIndex place_of(const Decorated* decorated) {
  return decorated != nullptr ? decorated->inst : InstIndex::none;
}

// A "mark" is the instruction that applies NonWritable, or none.
class ReadOnlyWrites {
 public:
  explicit ReadOnlyWrites(Checker& checker)
      : checker_(checker),
        module_(checker.module),
        traced_{checker.scratch.zeroed<Traced>(module_.insts.rows)},
        written_arguments_{
            checker.scratch.zeroed<std::span<const uint32_t>>(module_.functions.cells.size())},
        path_(checker.scratch) {}

  // Its callees must come first.
  void check(FunctionIndex index) {
    const Function& function = module_.functions[index];
    writes_parameter_ = false;
    for (const InstIndex at : function.insts) {
      const Op opcode = module_.insts.opcode[at];
      if (opcode == Op::ExtInst || written_word(opcode) != 0) check_write(module_.real_inst(at));
    }
    for (const Call& call : function.calls) {
      const Inst inst = module_.real_inst(call.inst);
      for (const uint32_t word : written_arguments_[call.callee]) {
        if (!inst.has(word)) break;
        report(inst, word, trace_write(inst.id(word)));
      }
    }
    if (writes_parameter_) written_arguments_[index] = list_written_arguments(function);
  }

 private:
  struct Traced {
    InstIndex root;  // none until it is traced
    InstIndex mark;
    bool is_written;  // of a root
  };

  void report(Inst inst, uint32_t word, InstIndex mark) {
    if (mark != InstIndex::none)
      checker_.report(rule::write_to_non_writable, inst, inst.id(word), mark);
  }

  void check_write(Inst inst) {
    const uint32_t word = written_word(module_, inst);
    if (word == 0) return;
    InstIndex mark = trace_write(inst.id(word));
    if (mark == InstIndex::none && inst.is(Op::Store, Op::CopyMemory)) {
      const Type& pointer = checker_.type_of(inst, 1);
      const Type& written = inst.is(Op::Store) ? checker_.type_of(inst, 2) : pointer.pointee();
      if (written.holds(kHoldsStruct) && honors_member_access(pointer.storage))
        mark = mark_inside(written);
    }
    report(inst, word, mark);
  }

  // Follows a pointer or an image back to its declaration, taking each step once in all.
  InstIndex trace_write(Id target) {
    InstIndex at = module_.ids[target].inst;
    if (at == InstIndex::none) return at;
    path_.truncate(0);
    while (traced_[at].root == InstIndex::none) {
      const Inst inst = module_.real_inst(at);
      const InstIndex from = module_.ids[source_of(inst)].inst;
      if (from == InstIndex::none || from >= at) {
        traced_[at] = {
            at, place_of(module_.find_decoration(module_.result(inst), Decoration::NonWritable))};
      } else {
        path_.push(at);
        at = from;
      }
    }
    const InstIndex root = traced_[at].root;
    InstIndex mark = traced_[at].mark;
    for (uint32_t step = path_.size(); step-- > 0;) {
      if (mark == InstIndex::none) mark = mark_on_the_way(module_.real_inst(path_[step]));
      traced_[path_[step]] = {root, mark};
    }
    // A write that is reported here is not reported at the calls too.
    if (mark == InstIndex::none && module_.insts.opcode[root] == Op::FunctionParameter) {
      writes_parameter_ = traced_[root].is_written = true;
    }
    return mark;
  }

  Id source_of(Inst inst) const {
    if (const uint32_t base = chain_words(inst.opcode).base; base != 0) return inst.id(base);
    if (inst.is(Op::CopyObject, Op::ImageTexelPointer, Op::RawAccessChainNV)) return inst.id(3);
    // A pointer that is loaded from read-only memory may lead anywhere.
    const bool loads_resource =
        inst.is(Op::Load) && module_.result_type(inst).is(Op::TypeImage, Op::TypeTensorARM);
    return loads_resource ? inst.id(3) : Id::none;
  }

  // Of the members that an access chain selects.
  InstIndex mark_on_the_way(Inst chain) const {
    const ChainWords words = chain_words(chain.opcode);
    if (words.base == 0 || !honors_member_access(module_.result_type(chain).storage))
      return InstIndex::none;
    const Type* part = &chain_base_type(module_, chain);
    for (const uint32_t index : chain.words(words.first_index)) {
      const Type& selected = indexed_part(module_, *part, Id{index});
      if (!selected.exists()) break;
      if (part->is_struct() && module_.any_member_has(part->id, Decoration::NonWritable)) {
        const auto member = static_cast<uint32_t>(module_.fixed_integer(Id{index}).value_or(0));
        const Decorated* found =
            module_.member_decorations(part->id, member).find(Decoration::NonWritable);
        if (found != nullptr) return found->inst;
      }
      part = &selected;
    }
    return InstIndex::none;
  }

  // Of any member, at any depth.
  InstIndex mark_inside(const Type& whole) {
    if (marks_inside_.cells.empty()) {
      marks_inside_ = {checker_.scratch.zeroed<InstIndex>(module_.types.cells.size())};
      for (const Type& type : module_.all_types()) {
        InstIndex& mark = marks_inside_[module_.index_of(type)];
        if (type.is_array()) mark = marks_inside_[module_.index_of(type.element())];
        if (!type.is_struct()) continue;
        for (const Decorated& decorated : module_.member_decorations(type.id)) {
          if (decorated.kind == Decoration::NonWritable) mark = decorated.inst;
        }
        for (uint32_t member = 0; member < type.count && mark == InstIndex::none; ++member) {
          mark = marks_inside_[module_.index_of(module_.member(type, member))];
        }
      }
    }
    return marks_inside_[module_.index_of(whole)];
  }

  std::span<const uint32_t> list_written_arguments(const Function& function) {
    constexpr uint32_t kFirstArgumentWord = 4;
    Vec<uint32_t> words(checker_.scratch);
    uint32_t word = kFirstArgumentWord;
    for (const InstIndex at : function.insts) {
      if (module_.insts.opcode[at] != Op::FunctionParameter) continue;
      if (traced_[at].is_written) words.push(word);
      ++word;
    }
    return words.span();
  }

  Checker& checker_;
  const Module& module_;
  Column<InstIndex, Traced> traced_;
  // The words of a call whose arguments the function writes through, in order.
  Column<FunctionIndex, std::span<const uint32_t>> written_arguments_;
  Column<TypeIndex, InstIndex> marks_inside_;  // filled on first use
  Vec<InstIndex> path_;
  bool writes_parameter_ = false;
};

}  // namespace

void check_writes_to_read_only_memory(Checker& checker) {
  ReadOnlyWrites writes(checker);
  for (const FunctionIndex function : checker.module.callees_first) writes.check(function);
}

}  // namespace spvet
