// The types of literal numbers, and the bit layouts of the floating-point ones.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace spvet::text {

enum class FloatStyle : uint8_t {
  ieee,          // the top exponent holds the infinities and NaNs
  one_nan,       // no infinity; only the largest magnitude is a NaN
  finite,        // no infinity and no NaN
  power_of_two,  // an exponent alone: no sign and no zero
  fixed_point,   // two's complement
};

struct FloatFormat {
  const char* name;  // the friendly name of its type
  uint32_t width;
  uint32_t encoding;
  int exponent_bits;
  int fraction_bits;
  FloatStyle style;

  int bias() const { return (1 << (exponent_bits - 1)) - 1; }
  uint64_t sign_bit() const { return uint64_t{1} << (width - 1); }
};

struct NumberType {
  enum class Kind : uint8_t { none, unsigned_integer, signed_integer, floating };

  Kind kind = Kind::none;
  uint32_t width = 0;
  const FloatFormat* format = nullptr;  // null for a float of unknown layout

  bool is_integer() const { return kind == Kind::unsigned_integer || kind == Kind::signed_integer; }
  // Whether its values can be written as numbers.
  bool has_literals() const { return is_integer() ? width <= 64 : format != nullptr; }
  uint32_t word_count() const { return width <= 32 ? 1 : (width - 1) / 32 + 1; }
  // Such as "16-bit signed integer".
  std::string describe() const;
};

inline constexpr NumberType kUint16{NumberType::Kind::unsigned_integer, 16};
inline constexpr NumberType kUint32{NumberType::Kind::unsigned_integer, 32};
inline constexpr NumberType kInt32{NumberType::Kind::signed_integer, 32};
NumberType float32();

// What an OpTypeInt or OpTypeFloat declares. Of kind `none` for other or malformed instructions.
NumberType declared_number_type(std::span<const uint32_t> instruction);

// Null for an unknown FPEncoding.
const FloatFormat* find_encoded_format(uint32_t encoding);

// A word whose lowest `count` bits are set.
constexpr uint64_t low_bits(uint32_t count) {
  return count >= 64 ? UINT64_MAX : (uint64_t{1} << count) - 1;
}

}  // namespace spvet::text
