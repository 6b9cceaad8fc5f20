// What loads, stores and copies share.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

#include "passes/memory/access.rules.inc"

namespace spvet {

inline constexpr uint32_t kRestrictedInAccesses = kHoldsSmallScalar | kHoldsRuntimeArray |
                                                  kHoldsPointer | kHoldsImageOrSampler |
                                                  kHoldsAccelerationStructure;

// Whether the memory operands at `word` are absent, empty or only a well-formed alignment.
inline bool has_plain_memory_operands(Inst inst, uint32_t word) {
  return !inst.has(word) || inst.word(word) == 0 ||
         (inst.word(word) == raw(MemoryAccess::Aligned) && is_power_of_two(inst.word(word + 1)));
}

// The common case, to which no rule applies: ordinary data moves through a pointer of its own type
// that the addressing model allows, in a core storage class outside `restricted_storage`.
SPVET_ALWAYS_INLINE inline bool is_plain_access(
    const Module& module, Id pointer_id, const Type& moved, uint64_t restricted_storage,
    uint32_t restricted_contents = kRestrictedInAccesses) {
  const IdRecord& record = module.ids[pointer_id];
  const Type& pointer = module.types[record.type];
  const auto from_parameter = [](Op opcode) { return raw(opcode) - raw(Op::FunctionParameter); };
  constexpr uint64_t kSources =
      bits_of(from_parameter(Op::FunctionParameter), from_parameter(Op::Variable),
              from_parameter(Op::AccessChain), from_parameter(Op::InBoundsAccessChain));
  return pointer.element_type == &moved &&
         !is_among(moved.opcode, bits_of(Op::Nop, Op::TypeVoid, Op::TypeFunction)) &&
         !moved.holds(restricted_contents) && is_among(pointer.storage, ~restricted_storage) &&
         (is_among(from_parameter(record.opcode), kSources) ||
          module.addressing_model != AddressingModel::Logical);
}

// Reports `broken` for an aggregate with 8- or 16-bit parts that the module can only store.
void check_small_aggregate(Checker& checker, Inst inst, const Type& moved, const Rule& broken);

void check_not_volatile(Checker& checker, Inst inst, uint32_t mask_word);

// Reports `broken` if the pointer at `word` leads to memory that the function cannot write.
void check_writable(Checker& checker, Inst inst, uint32_t word, const Rule& broken);

}  // namespace spvet
