// Sets of types, such as "a 32-bit integer scalar", that can be both tested and put in a message.
#pragma once

#include <cstdint>

#include "engine/module/type.h"

namespace spvet {

// Start from a constant below and narrow or widen it: `kInt.scalar().bits(32)`,
// `kFloat.vector(3)`, `kNumeric.or_matrix()`, `type_class(Op::TypeSampler)`.
struct TypeClass {
  uint8_t scalars;  // of ScalarBit
  uint8_t shapes;   // of ShapeBit
  uint8_t widths;   // each allowed width of 8, 16, 32 or 64, divided by 8; 0 for any
  uint8_t min_count;
  uint16_t max_count;  // with min_count, bounds Type::count; 0 for any
  Op opcode;           // if not Nop, the only thing tested

  constexpr bool matches(const Type& type) const {
    if (opcode != Op::Nop) return type.opcode == opcode;
    return (type.scalar & scalars) != 0 && (type.shape & shapes) != 0 &&
           (widths == 0 || matches_width(type.width)) &&
           (max_count == 0 || (min_count <= type.count && type.count <= max_count));
  }

  constexpr TypeClass scalar() const { return with_shapes(kScalarBit); }
  constexpr TypeClass vector() const { return with_shapes(kVectorBits); }
  constexpr TypeClass vector(uint8_t components) const { return vector().count(components); }
  constexpr TypeClass matrix() const { return with_shapes(kMatrixBit); }
  constexpr TypeClass array() const { return with_shapes(kScalarArrayBit); }
  constexpr TypeClass or_matrix() const { return with_shapes(shapes | kMatrixBit); }
  constexpr TypeClass or_cooperative_matrix() const {
    return with_shapes(shapes | kCooperativeMatrixBit);
  }

  template <class... Widths>
  constexpr TypeClass bits(Widths... allowed) const {
    TypeClass changed = *this;
    changed.widths = static_cast<uint8_t>(((allowed / 8) | ...));
    return changed;
  }

  constexpr TypeClass count(uint8_t exactly) const { return count(exactly, exactly); }
  constexpr TypeClass count(uint8_t least, uint8_t most) const {
    return {scalars, shapes, widths, least, most, opcode};
  }

  constexpr TypeClass with_shapes(int shape_bits) const {
    return {scalars, static_cast<uint8_t>(shape_bits), widths, min_count, max_count, opcode};
  }

 private:
  constexpr bool matches_width(uint32_t width) const {
    return (width & (width - 1)) == 0 && (width / 8 & widths) != 0;
  }
};

constexpr TypeClass type_class(Op opcode) { return {0, 0, 0, 0, 0, opcode}; }

constexpr TypeClass scalar_or_vector_of(int scalar_bits) {
  return TypeClass{static_cast<uint8_t>(scalar_bits)}.with_shapes(kScalarBit | kVectorBit |
                                                                  kVectorIdBit);
}

// Each is a scalar or a vector.
inline constexpr TypeClass kBool = scalar_or_vector_of(kBoolBit);
inline constexpr TypeClass kInt = scalar_or_vector_of(kIntBits);
inline constexpr TypeClass kUnsigned = scalar_or_vector_of(kUnsignedBit);
inline constexpr TypeClass kFloat = scalar_or_vector_of(kFloatBit);
inline constexpr TypeClass kNumeric = scalar_or_vector_of(kSignedBit | kUnsignedBit | kFloatBit);
inline constexpr TypeClass kNumericOrBool = scalar_or_vector_of(kNumeric.scalars | kBoolBit);

inline constexpr TypeClass kInt32Scalar = kInt.scalar().bits(32);
inline constexpr TypeClass kUnsigned32Scalar = kUnsigned.scalar().bits(32);
inline constexpr TypeClass kFloat32Scalar = kFloat.scalar().bits(32);

}  // namespace spvet
