#include "passes/common/pointers.h"

namespace spvet {
namespace {

// Follows derivations back. Short ones are walked; the first long one resolves the whole module.
template <bool kPastChains, bool kPastCopies>
class Origins {
 public:
  explicit Origins(Checker& checker)
      : of_inst_{checker.kept.zeroed<InstIndex>(checker.module.insts.rows)} {
    for (const InstIndex index : checker.module.all_insts()) {
      const InstIndex from = source(checker.module, index);
      of_inst_[index] = from == InstIndex::none ? index : of_inst_[from];
    }
  }

  static Inst find(Checker& checker, Id pointer) {
    const Module& module = checker.module;
    InstIndex index = module.ids[pointer].inst;
    for (uint32_t step = 0; step < kWalkedSteps; ++step) {
      const InstIndex from = source(module, index);
      if (from == InstIndex::none) return module.inst(index);
      index = from;
    }
    return module.inst(checker.memo<Origins>().of_inst_[index]);
  }

 private:
  static constexpr uint32_t kWalkedSteps = 8;

  static InstIndex source(const Module& module, InstIndex index) {
    const Inst inst = module.inst(index);
    uint32_t word = kPastChains ? chain_words(inst.opcode).base : 0;
    if (kPastCopies && inst.is(Op::CopyObject)) word = 3;
    const InstIndex from = word == 0 ? InstIndex::none : module.ids[inst.id(word)].inst;
    return from < index ? from : InstIndex::none;
  }

  Column<InstIndex, InstIndex> of_inst_;
};

}  // namespace

const Type& indexed_part(const Module& module, const Type& composite, Id index) {
  if (composite.is_struct()) {
    const uint64_t member = module.fixed_integer(index).value_or(UINT32_MAX);
    return member < composite.count ? module.member(composite, static_cast<uint32_t>(member))
                                    : kNoType;
  }
  const bool has_elements = composite.shape > kScalarBit || composite.is_array() ||
                            composite.is(Op::TypeNodePayloadArrayAMDX);
  return has_elements ? composite.element() : kNoType;
}

bool gives_fixed_pointer(Op opcode) {
  using enum Op;
  return is_one_of(opcode, Variable, AccessChain, InBoundsAccessChain, FunctionParameter,
                   ImageTexelPointer, CopyObject, UntypedVariableKHR, UntypedAccessChainKHR,
                   UntypedInBoundsAccessChainKHR, UntypedImageTexelPointerEXT, RawAccessChainNV,
                   AllocateNodePayloadsAMDX, BufferPointerEXT);
}

bool gives_variable_pointer(Op opcode) {
  using enum Op;
  return is_one_of(opcode, Select, Phi, FunctionCall, PtrAccessChain, UntypedPtrAccessChainKHR,
                   Load, ConstantNull);
}

bool allows_variable_pointers(const Module& module, StorageClass storage) {
  if (storage == StorageClass::Workgroup) return module.has(Capability::VariablePointers);
  return storage == StorageClass::StorageBuffer &&
         module.has(Capability::VariablePointersStorageBuffer);
}

bool check_accessed_pointer(Checker& checker, Inst inst, uint32_t word) {
  const Module& module = checker.module;
  if (!checker.type_of(inst, word).is_pointer()) {
    return checker.wrong_operand(inst, word, "a pointer");
  }
  const Op source = module.opcode_of(inst.id(word));
  if (module.addressing_model != AddressingModel::Logical || gives_fixed_pointer(source)) {
    return true;
  }
  if (!gives_variable_pointer(source) || !module.has(Capability::VariablePointersStorageBuffer)) {
    checker.report(rule::pointer_not_logical, inst, inst.id(word), source);
  }
  return true;
}

Inst origin_past_copies(Checker& checker, Id pointer) {
  return Origins<false, true>::find(checker, pointer);
}

Inst origin_past_chains(Checker& checker, Id pointer) {
  return Origins<true, false>::find(checker, pointer);
}

Inst origin_past_chains_and_copies(Checker& checker, Id pointer) {
  return Origins<true, true>::find(checker, pointer);
}

}  // namespace spvet
