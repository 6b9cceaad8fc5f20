#include "engine/analysis/scalar_folding.h"

#include <algorithm>
#include <bit>

namespace spvet::folding {
namespace {

// A binary format in the manner of IEEE 754.
struct FloatFormat {
  int exponent_bits;
  int fraction_bits;

  int bias() const { return (1 << (exponent_bits - 1)) - 1; }
  uint64_t smallest_normal() const { return uint64_t{1} << fraction_bits; }
  uint64_t sign() const { return smallest_normal() << exponent_bits; }
  uint64_t infinity() const { return sign() - smallest_normal(); }
};

constexpr FloatFormat kHalfFormat{5, 10};

std::optional<FloatFormat> format_of(const Type& type) {
  if (type.encoding == FPEncoding::BFloat16KHR) return FloatFormat{8, 7};
  if (type.encoding == FPEncoding::Float8E5M2EXT) return FloatFormat{5, 2};
  if (type.encoding != Type::kIeee754) return std::nullopt;
  if (type.width == 16) return kHalfFormat;
  return type.width == 32 ? FloatFormat{8, 23} : FloatFormat{11, 52};
}

// Rounds to the nearest, and a tie to even. It uses integers, as the host may have changed the
// processor's rounding mode.
uint64_t convert_float(uint64_t bits, FloatFormat from, FloatFormat to) {
  const uint64_t sign = (bits & from.sign()) != 0 ? to.sign() : 0;
  const uint64_t magnitude = bits & (from.sign() - 1);
  if (magnitude == 0) return sign;
  if (magnitude == from.infinity()) return sign | to.infinity();
  if (magnitude > from.infinity()) return sign | to.infinity() | to.smallest_normal() >> 1;

  // The value is `significand` times two to the power of `scale`.
  const int field = std::max(static_cast<int>(magnitude >> from.fraction_bits), 1);
  const uint64_t significand =
      magnitude - static_cast<uint64_t>(field - 1) * from.smallest_normal();
  const int scale = field - from.bias() - from.fraction_bits;
  const int exponent = std::max(scale + 63 - std::countl_zero(significand), 1 - to.bias());
  const int dropped = std::min(exponent - to.fraction_bits - scale, 63);
  uint64_t kept = significand << std::max(-dropped, 0);
  if (dropped > 0) {
    kept = (kept + (uint64_t{1} << (dropped - 1)) - 1 + (kept >> dropped & 1)) >> dropped;
  }
  // The leading one, and a carry from rounding, add to the exponent.
  const auto below = static_cast<uint64_t>(exponent + to.bias() - 1);
  return sign | std::min(below * to.smallest_normal() + kept, to.infinity());
}

std::optional<Folded> fold_float(Op opcode, const Type& result, const Type& operand, uint64_t a) {
  const std::optional<FloatFormat> from = format_of(operand);
  const std::optional<FloatFormat> to = format_of(result);
  if (!from || !to) return std::nullopt;
  if (opcode == Op::FConvert) return Folded{convert_float(a, *from, *to)};
  uint64_t half = convert_float(a, *from, kHalfFormat);
  if ((half & kHalfFormat.infinity()) == 0) half &= kHalfFormat.sign();
  return Folded{convert_float(half, kHalfFormat, *to)};
}

Folded divide(Op opcode, uint32_t width, uint64_t a, uint64_t b) {
  if (b == 0) return {0, Hazard::division_by_zero};
  if (opcode == Op::UDiv) return {a / b};
  if (opcode == Op::UMod) return {a % b};
  const int64_t dividend = sign_extended(a, width);
  const int64_t divisor = sign_extended(b, width);
  if (divisor == -1 && a == uint64_t{1} << (width - 1)) return {0, Hazard::division_overflow};
  if (divisor == 0) return {0, Hazard::division_by_zero};  // of operands that differ in width
  if (opcode == Op::SDiv) return {static_cast<uint64_t>(dividend / divisor)};
  const int64_t rest = dividend % divisor;
  const bool takes_other_sign = opcode == Op::SMod && rest != 0 && (rest < 0) != (divisor < 0);
  return {static_cast<uint64_t>(takes_other_sign ? rest + divisor : rest)};
}

Folded shift(Op opcode, uint32_t width, uint64_t a, uint64_t b) {
  if (b >= width) return {0, Hazard::overlong_shift};
  if (opcode == Op::ShiftLeftLogical) return {a << b};
  if (opcode == Op::ShiftRightLogical) return {a >> b};
  return {static_cast<uint64_t>(sign_extended(a, width) >> b)};
}

bool compare(Op opcode, uint32_t width, uint64_t a, uint64_t b) {
  using enum Op;
  if (is_one_of(opcode, IEqual, LogicalEqual)) return a == b;
  if (is_one_of(opcode, INotEqual, LogicalNotEqual)) return a != b;
  if (is_one_of(opcode, SLessThan, SLessThanEqual, SGreaterThan, SGreaterThanEqual)) {
    a ^= uint64_t{1} << (width - 1);
    b ^= uint64_t{1} << (width - 1);
  }
  if (is_one_of(opcode, ULessThan, SLessThan)) return a < b;
  if (is_one_of(opcode, ULessThanEqual, SLessThanEqual)) return a <= b;
  return is_one_of(opcode, UGreaterThan, SGreaterThan) ? a > b : a >= b;
}

Folded fold_integers(Op opcode, uint32_t width, uint64_t a, uint64_t b) {
  switch (opcode) {
    using enum Op;
    case UConvert:
      return {a};
    case SConvert:
      return {static_cast<uint64_t>(sign_extended(a, width))};
    case SNegate:
      return {0 - a};
    case Not:
    case LogicalNot:
      return {~a};
    case IAdd:
      return {a + b};
    case ISub:
      return {a - b};
    case IMul:
      return {a * b};
    case UDiv:
    case SDiv:
    case UMod:
    case SRem:
    case SMod:
      return divide(opcode, width, a, b);
    case ShiftRightLogical:
    case ShiftRightArithmetic:
    case ShiftLeftLogical:
      return shift(opcode, width, a, b);
    case BitwiseOr:
    case LogicalOr:
      return {a | b};
    case BitwiseXor:
      return {a ^ b};
    case BitwiseAnd:
    case LogicalAnd:
      return {a & b};
    default:
      return {compare(opcode, width, a, b) ? 1U : 0U};
  }
}

}  // namespace

uint32_t operand_count(Op opcode) {
  using enum Op;
  if (is_one_of(opcode, UConvert, SConvert, FConvert, QuantizeToF16, SNegate, Not, LogicalNot)) {
    return 1;
  }
  const bool is_binary = (LogicalEqual <= opcode && opcode <= LogicalAnd) ||
                         (IEqual <= opcode && opcode <= SLessThanEqual) ||
                         (ShiftRightLogical <= opcode && opcode <= BitwiseAnd) ||
                         is_one_of(opcode, IAdd, ISub, IMul, UDiv, SDiv, UMod, SRem, SMod);
  return is_binary ? 2 : 0;
}

std::optional<Folded> fold_scalars(Op opcode, const Type& result, const Type& operand, uint64_t a,
                                   uint64_t b) {
  std::optional<Folded> folded = is_one_of(opcode, Op::FConvert, Op::QuantizeToF16)
                                     ? fold_float(opcode, result, operand, a)
                                     : fold_integers(opcode, bit_count(operand), a, b);
  if (folded) folded->bits = truncated(folded->bits, bit_count(result));
  return folded;
}

}  // namespace spvet::folding
