#include "engine/text/number_formatter.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <limits>

namespace spvet::text {
namespace {

std::string hex_digits(uint64_t value, int count) {
  std::string digits;
  for (int shift = 4 * (count - 1); shift >= 0; shift -= 4) {
    digits += "0123456789abcdef"[(value >> shift) & 0xF];
  }
  return digits;
}

// Writes significand * 2^exponent with one digit before the point.
std::string hex_float(bool negative, uint64_t significand, int exponent) {
  const std::string prefix = negative ? "-0x" : "0x";
  if (significand == 0) return prefix + "0p+0";
  const int top_bit = 63 - std::countl_zero(significand);
  std::string fraction = hex_digits(significand << (63 - top_bit) << 1, 16);
  fraction.erase(fraction.find_last_not_of('0') + 1);
  exponent += top_bit;
  return prefix + (fraction.empty() ? "1" : "1.") + fraction + (exponent < 0 ? "p" : "p+") +
         std::to_string(exponent);
}

std::string hex_float(uint64_t bits, const FloatFormat& format) {
  if (format.style == FloatStyle::power_of_two) {
    return hex_float(false, 1, static_cast<int>(bits) - format.bias());
  }
  const bool negative = (bits & format.sign_bit()) != 0;
  if (format.style == FloatStyle::fixed_point) {
    const uint64_t units = (negative ? -bits : bits) & low_bits(format.width);
    return hex_float(negative, units, -format.fraction_bits);
  }
  const auto biased = static_cast<int>((bits & ~format.sign_bit()) >> format.fraction_bits);
  const uint64_t leading_bit = biased == 0 ? 0 : uint64_t{1} << format.fraction_bits;
  return hex_float(negative, leading_bit | (bits & low_bits(format.fraction_bits)),
                   std::max(biased, 1) - format.bias() - format.fraction_bits);
}

// Denormals, infinities and NaNs have only a hex form.
template <class Float, class Bits>
std::string decimal_or_hex_float(Bits bits, const FloatFormat& format) {
  const auto value = std::bit_cast<Float>(bits);
  if (!std::isnormal(value) && (bits & ~format.sign_bit()) != 0) return hex_float(bits, format);
  char buffer[32];
  char* end = std::to_chars(std::begin(buffer), std::end(buffer), value, std::chars_format::general,
                            std::numeric_limits<Float>::max_digits10)
                  .ptr;
  return {std::begin(buffer), end};
}

}  // namespace

std::string format_number(std::span<const uint32_t> words, NumberType type) {
  const bool wide = words.size() > 1;
  const uint64_t bits = wide ? uint64_t{words[1]} << 32 | words[0] : words[0];
  if (type.kind == NumberType::Kind::unsigned_integer) return std::to_string(bits);
  if (type.kind == NumberType::Kind::signed_integer) {
    return std::to_string(wide ? static_cast<int64_t>(bits) : static_cast<int32_t>(words[0]));
  }
  if (type.width == 64) return decimal_or_hex_float<double>(bits, *type.format);
  if (type.width == 32) return decimal_or_hex_float<float>(words[0], *type.format);
  return hex_float(bits & low_bits(type.width), *type.format);
}

std::string format_hex_word(uint32_t word) { return "0x" + hex_digits(word, 8); }

}  // namespace spvet::text
