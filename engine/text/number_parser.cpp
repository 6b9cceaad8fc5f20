#include "engine/text/number_parser.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <optional>

namespace spvet::text {
namespace {

constexpr ParsedNumber kMalformed{NumberFault::malformed};
constexpr ParsedNumber kOutOfRange{NumberFault::out_of_range};

// Far beyond any format's range and any text's length, and far from overflow.
constexpr int64_t kExponentLimit = int64_t{1} << 48;

// The value is significand * 2^exponent.
struct Magnitude {
  uint64_t significand = 0;
  int64_t exponent = 0;
  bool exact = true;  // false if digits did not fit

  // The exponent of the highest set bit.
  int64_t top_exponent() const { return exponent + 63 - std::countl_zero(significand); }

  // How many whole units of 2^unit_exponent it holds. The count must fit.
  uint64_t units(int64_t unit_exponent) const {
    const int64_t shift = exponent - unit_exponent;
    if (shift >= 0) return significand << shift;
    return shift <= -64 ? 0 : significand >> -shift;
  }

  bool is_multiple_of(int64_t unit_exponent) const {
    return exact && exponent + std::countr_zero(significand) >= unit_exponent;
  }
};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Removes a sign, and tells whether it was a minus.
bool take_sign(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  return negative;
}

bool take_hex_prefix(std::string_view& text) {
  if (!text.starts_with("0x") && !text.starts_with("0X")) return false;
  text.remove_prefix(2);
  return true;
}

template <class Number, class... Base>
NumberFault read_whole(std::string_view text, Number& value, Base... base) {
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, value, base...);
  if (end != last || error == std::errc::invalid_argument) return NumberFault::malformed;
  return error == std::errc{} ? NumberFault::none : NumberFault::out_of_range;
}

ParsedNumber parse_integer(std::string_view text, NumberType type) {
  const bool is_bit_pattern = text.starts_with("0x") || text.starts_with("0X");
  const bool negative = take_sign(text);
  int base = text.starts_with('0') ? 8 : 10;
  if (take_hex_prefix(text)) base = 16;
  uint64_t value = 0;
  if (const NumberFault fault = read_whole(text, value, base); fault != NumberFault::none) {
    return {fault};
  }
  const uint64_t all = low_bits(type.width);
  if (value > all) return kOutOfRange;
  if (type.kind == NumberType::Kind::unsigned_integer) {
    return negative ? kOutOfRange : ParsedNumber{.bits = value};
  }
  const uint64_t largest = all >> 1;
  if (negative) return value > largest + 1 ? kOutOfRange : ParsedNumber{.bits = -value};
  if (value <= largest) return {.bits = value};
  return is_bit_pattern ? ParsedNumber{.bits = value | ~all} : kOutOfRange;
}

std::optional<int64_t> parse_exponent(std::string_view text) {
  const bool negative = take_sign(text);
  uint64_t value = kExponentLimit;
  if (read_whole(text, value) == NumberFault::malformed) return std::nullopt;
  const auto limited = static_cast<int64_t>(std::min<uint64_t>(value, kExponentLimit));
  return negative ? -limited : limited;
}

// Reads what follows the `0x`.
std::optional<Magnitude> parse_hex_float(std::string_view text) {
  const size_t mark = text.find('p');
  if (mark == std::string_view::npos) return std::nullopt;
  const std::optional<int64_t> exponent = parse_exponent(text.substr(mark + 1));
  if (!exponent) return std::nullopt;
  Magnitude value{.exponent = *exponent};
  bool in_fraction = false;
  for (const char& c : text.substr(0, mark)) {
    if (c == '.' && !in_fraction) {
      in_fraction = true;
      continue;
    }
    uint32_t digit = 0;
    if (read_whole({&c, 1}, digit, 16) != NumberFault::none) return std::nullopt;
    if (in_fraction) value.exponent -= 4;
    if (value.significand >> 60 == 0) {
      value.significand = value.significand << 4 | digit;
    } else {
      value.exponent += 4;
      value.exact = value.exact && digit == 0;
    }
  }
  return value;
}

// Tells underflow from overflow in a well-formed decimal, as from_chars does not.
bool is_tiny(std::string_view text) {
  const size_t mark = text.find_first_of("eE");
  const std::string_view digits = text.substr(0, mark);
  const auto point = static_cast<int64_t>(std::min(digits.find('.'), digits.size()));
  const auto first = static_cast<int64_t>(digits.find_first_not_of("0."));
  const int64_t exponent =
      mark == std::string_view::npos ? 0 : parse_exponent(text.substr(mark + 1)).value_or(0);
  return point - first + exponent < 0;
}

// Rounds to the nearest Float.
template <class Float>
NumberFault parse_decimal(std::string_view text, Magnitude& magnitude) {
  if (text.empty() || !(is_digit(text[0]) || text[0] == '.')) return NumberFault::malformed;
  Float value = 0;
  const NumberFault fault = read_whole(text, value);
  if (fault == NumberFault::out_of_range && is_tiny(text)) {
    magnitude = {.exact = false};
    return NumberFault::none;
  }
  int exponent = 0;
  const double fraction = std::frexp(static_cast<double>(value), &exponent);
  magnitude = {static_cast<uint64_t>(std::ldexp(fraction, 53)), exponent - 53};
  return fault;
}

// Rounds toward zero. Only a hex float can spell an infinity or a NaN.
ParsedNumber encode_floating(bool negative, Magnitude value, const FloatFormat& format, bool hex) {
  const uint64_t sign = negative ? format.sign_bit() : 0;
  if (value.significand == 0) return {.bits = sign};
  const uint64_t largest = format.sign_bit() - 1;
  const uint64_t infinity = largest & ~low_bits(format.fraction_bits);
  const int64_t exponent = std::max<int64_t>(value.top_exponent(), 1 - format.bias());
  if (exponent > format.bias() + 1) {
    const bool saturates = hex && format.style == FloatStyle::ieee;
    return saturates ? ParsedNumber{.bits = sign | infinity} : kOutOfRange;
  }
  // The leading bit of a normal number carries into the exponent field.
  const int64_t unit = exponent - format.fraction_bits;
  const uint64_t bits =
      (static_cast<uint64_t>(exponent + format.bias() - 1) << format.fraction_bits) +
      value.units(unit);
  if (hex) return {.bits = sign | bits};
  const uint64_t rounded_up = bits + (value.is_multiple_of(unit) ? 0 : 1);
  if (format.style == FloatStyle::ieee && bits >= infinity) return kOutOfRange;
  if (format.style == FloatStyle::one_nan && rounded_up >= largest) return kOutOfRange;
  if (rounded_up > largest) return kOutOfRange;
  return {.bits = sign | bits};
}

ParsedNumber encode_power_of_two(bool negative, Magnitude value, const FloatFormat& format) {
  if (negative || !value.exact || !std::has_single_bit(value.significand)) return kOutOfRange;
  const auto bits = static_cast<uint64_t>(value.top_exponent() + format.bias());
  return bits > low_bits(format.width) ? kOutOfRange : ParsedNumber{.bits = bits};
}

ParsedNumber encode_fixed_point(bool negative, Magnitude value, const FloatFormat& format) {
  if (value.significand == 0) return value.exact ? ParsedNumber{} : kOutOfRange;
  const int unit = -format.fraction_bits;
  if (!value.is_multiple_of(unit) || value.top_exponent() - unit >= format.width) {
    return kOutOfRange;
  }
  const uint64_t units = value.units(unit);
  if (units > format.sign_bit() - (negative ? 0 : 1)) return kOutOfRange;
  return {.bits = (negative ? -units : units) & low_bits(format.width)};
}

ParsedNumber parse_float(std::string_view text, const FloatFormat& format) {
  const bool negative = take_sign(text);
  const bool hex = take_hex_prefix(text);
  Magnitude value;
  if (hex) {
    const std::optional<Magnitude> parsed = parse_hex_float(text);
    if (!parsed) return kMalformed;
    value = *parsed;
  } else {
    // Formats that do not round check the decimal at the higher precision.
    const bool wide = format.width == 64 || format.style == FloatStyle::power_of_two ||
                      format.style == FloatStyle::fixed_point;
    const NumberFault fault =
        wide ? parse_decimal<double>(text, value) : parse_decimal<float>(text, value);
    if (fault != NumberFault::none) return {fault};
  }
  switch (format.style) {
    case FloatStyle::power_of_two:
      return encode_power_of_two(negative, value, format);
    case FloatStyle::fixed_point:
      return encode_fixed_point(negative, value, format);
    default:
      return encode_floating(negative, value, format, hex);
  }
}

}  // namespace

ParsedNumber parse_number(std::string_view text, NumberType type) {
  return type.is_integer() ? parse_integer(text, type) : parse_float(text, *type.format);
}

}  // namespace spvet::text
