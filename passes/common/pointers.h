// What the rules on memory share about pointers.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

#include "passes/common/pointers.rules.inc"

namespace spvet {

// Whether pointers outside PhysicalStorageBuffer are abstract, and the rules on them are on.
inline bool restricts_logical_pointers(const Checker& checker) {
  return is_one_of(checker.module.addressing_model, AddressingModel::Logical,
                   AddressingModel::PhysicalStorageBuffer64) &&
         !checker.options.relax_logical_pointer;
}

inline bool is_invocation_private(StorageClass storage) {
  return is_one_of(storage, StorageClass::Function, StorageClass::Private);
}

// Where the operands of an access chain are. `base` is 0 for any other instruction.
struct ChainWords {
  uint32_t base = 0;
  uint32_t first_index = 0;

  bool is_untyped() const { return base == 4; }
};

constexpr ChainWords chain_words(Op opcode) {
  using enum Op;
  if (is_one_of(opcode, AccessChain, InBoundsAccessChain)) return {3, 4};
  if (is_one_of(opcode, PtrAccessChain, InBoundsPtrAccessChain)) return {3, 5};
  if (is_one_of(opcode, UntypedAccessChainKHR, UntypedInBoundsAccessChainKHR)) return {4, 5};
  if (is_one_of(opcode, UntypedPtrAccessChainKHR, UntypedInBoundsPtrAccessChainKHR)) return {4, 6};
  return {};
}

// The type that an access chain's first index selects from.
inline const Type& chain_base_type(const Module& module, Inst chain) {
  return chain_words(chain.opcode).is_untyped() ? module.type(chain.id(3))
                                                : module.type_of(chain.id(3)).pointee();
}

// The part of a composite that an index selects; no type if it selects none.
const Type& indexed_part(const Module& module, const Type& composite, Id index);

// Whether the opcode can give a logical pointer: always, and only with variable pointers.
bool gives_fixed_pointer(Op opcode);
bool gives_variable_pointer(Op opcode);

// Whether the module's capabilities allow variable pointers into a storage class.
bool allows_variable_pointers(const Module& module, StorageClass storage);

// That an operand is a pointer which the addressing model lets an instruction access.
bool check_accessed_pointer(Checker& checker, Inst inst, uint32_t word);

// Each follows a pointer back to the first instruction that is none of the kinds named.
Inst origin_past_copies(Checker& checker, Id pointer);
Inst origin_past_chains(Checker& checker, Id pointer);
Inst origin_past_chains_and_copies(Checker& checker, Id pointer);

}  // namespace spvet
