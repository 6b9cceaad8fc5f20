#include "engine/text/number_type.h"

#include "engine/grammar/grammar.h"

namespace spvet::text {
namespace {

using Kind = NumberType::Kind;

constexpr uint32_t kNoEncoding = UINT32_MAX;

constexpr FloatFormat kFloatFormats[] = {
    {"half", 16, kNoEncoding, 5, 10, FloatStyle::ieee},
    {"float", 32, kNoEncoding, 8, 23, FloatStyle::ieee},
    {"double", 64, kNoEncoding, 11, 52, FloatStyle::ieee},
    {"bfloat16", 16, raw(FPEncoding::BFloat16KHR), 8, 7, FloatStyle::ieee},
    {"fp8e4m3", 8, raw(FPEncoding::Float8E4M3EXT), 4, 3, FloatStyle::one_nan},
    {"fp8e5m2", 8, raw(FPEncoding::Float8E5M2EXT), 5, 2, FloatStyle::ieee},
    {"fp6e2m3", 6, raw(FPEncoding::Float6E2M3EXT), 2, 3, FloatStyle::finite},
    {"fp6e3m2", 6, raw(FPEncoding::Float6E3M2EXT), 3, 2, FloatStyle::finite},
    {"fp4e2m1", 4, raw(FPEncoding::Float4E2M1EXT), 2, 1, FloatStyle::finite},
    {"fp8e8m0", 8, raw(FPEncoding::Float8UnsignedE8M0EXT), 8, 0, FloatStyle::power_of_two},
    {"mxint8", 8, raw(FPEncoding::MXInt8EXT), 0, 6, FloatStyle::fixed_point},
};

NumberType float_type(uint32_t width, uint32_t encoding) {
  for (const FloatFormat& format : kFloatFormats) {
    if (format.width == width && format.encoding == encoding) {
      return {Kind::floating, width, &format};
    }
  }
  return {Kind::floating, width};
}

}  // namespace

std::string NumberType::describe() const {
  const std::string size = std::to_string(width) + "-bit ";
  if (kind == Kind::unsigned_integer) return size + "unsigned integer";
  if (kind == Kind::signed_integer) return size + "signed integer";
  if (format == nullptr || format->encoding == kNoEncoding) return size + "float";
  return size + grammar::find(FPEncoding{format->encoding})->name() + " float";
}

const FloatFormat* find_encoded_format(uint32_t encoding) {
  for (const FloatFormat& format : kFloatFormats) {
    if (format.encoding == encoding && encoding != kNoEncoding) return &format;
  }
  return nullptr;
}

NumberType float32() { return float_type(32, kNoEncoding); }

NumberType declared_number_type(std::span<const uint32_t> instruction) {
  const auto opcode = static_cast<Op>(instruction[0] & 0xFFFF);
  if (opcode == Op::TypeInt && instruction.size() == 4) {
    return {instruction[3] == 0 ? Kind::unsigned_integer : Kind::signed_integer, instruction[2]};
  }
  if (opcode == Op::TypeFloat && is_one_of(instruction.size(), 3U, 4U)) {
    return float_type(instruction[2], instruction.size() == 4 ? instruction[3] : kNoEncoding);
  }
  return {};
}

}  // namespace spvet::text
