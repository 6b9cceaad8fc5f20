// The operations of OpSpecConstantOp that shaders have, on one component.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/module/type.h"

namespace spvet::folding {

// Why an operation has no defined result.
enum class Hazard : uint8_t { none, division_by_zero, division_overflow, overlong_shift };

struct Folded {
  uint64_t bits = 0;
  Hazard hazard = Hazard::none;
};

// 1 for a boolean.
inline uint32_t bit_count(const Type& type) { return type.scalar == kBoolBit ? 1 : type.width; }
inline bool is_foldable(const Type& type) { return bit_count(type) - 1 < 64; }

// Both take a width from 1 to 64.
inline uint64_t truncated(uint64_t bits, uint32_t width) { return bits & ~0ULL >> (64 - width); }
inline int64_t sign_extended(uint64_t bits, uint32_t width) {
  return static_cast<int64_t>(bits << (64 - width)) >> (64 - width);
}

// As an OpConstant spells it: a narrow signed integer has its sign throughout its word.
inline uint64_t as_literal(uint64_t bits, const Type& type) {
  const bool is_extended = type.scalar == kSignedBit && type.width - 1 < 32;
  return is_extended ? static_cast<uint32_t>(sign_extended(bits, type.width)) : bits;
}

// 1 or 2, or 0 for an opcode that `fold_scalars` does not know.
uint32_t operand_count(Op opcode);

// `operand` is the type of `a`, and both types are foldable. All bits above a value's width are
// zero. Empty for a conversion of floats in an encoding without infinities.
std::optional<Folded> fold_scalars(Op opcode, const Type& result, const Type& operand, uint64_t a,
                                   uint64_t b);

}  // namespace spvet::folding
