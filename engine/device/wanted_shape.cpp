#include "engine/device/wanted_shape.h"

#include <algorithm>
#include <bit>

namespace spvet::device {
namespace {

using Form = WantedShape::Form;

// Positions in a matrix's Shape. The NV structure has no saturation, so its scope comes earlier.
enum MatrixMember : uint8_t { kM, kN, kK, kA, kB, kC, kResult, kSaturates, kScope, kInvocations };
constexpr uint32_t kVectorBias = 3;
constexpr uint32_t kVectorTranspose = 5;

uint32_t without_sign(uint32_t code) {
  using enum ComponentType;
  const bool is_signed = raw(SignedInt8NV) <= code && code <= raw(SignedInt64NV);
  return is_signed ? code - raw(SignedInt8NV) + raw(UnsignedInt8NV) : code;
}

class ShapeComparison {
 public:
  ShapeComparison(const WantedShape& wanted, const Shape& listed, bool takes_multiples)
      : wanted_(wanted), listed_(listed), takes_multiples_(takes_multiples) {}

  bool matches() const {
    switch (wanted_.form) {
      case Form::matrix_a:
        return has_operand(kM, kK, kA);
      case Form::matrix_b:
        return has_operand(kK, kN, kB);
      case Form::accumulator:
        return has_accumulator();
      case Form::matrix_nv:
        return has_operand(kM, kK, kA) || has_operand(kK, kN, kB) || has_accumulator();
      case Form::vector:
        return std::any_of(listed_.members, listed_.members + kVectorTranspose,
                           [&](uint32_t code) { return without_sign(code) == wanted_.types[0]; });
      case Form::product:
        return has_product() && (listed_.members[kSaturates] != 0) == (wanted_.flag != 0);
      case Form::product_nv:
        return has_product();
      case Form::vector_product:
        return has_vector_product();
      case Form::n_size:
        return has_size(0, kN);
      case Form::k_size:
        return has_size(0, kK);
    }
    return false;
  }

 private:
  bool is_nv() const { return listed_.kind == ShapeKind::matrix_nv; }

  bool has_size(uint32_t position, MatrixMember member) const {
    const uint32_t size = wanted_.sizes[position];
    const uint32_t step = listed_.members[member];
    return takes_multiples_ && step != 0 ? size % step == 0 : size == step;
  }

  bool has_scope() const {
    if (listed_.members[is_nv() ? kSaturates : kScope] != raw(wanted_.scope)) return false;
    return listed_.kind != ShapeKind::flexible_matrix || wanted_.scope != Scope::Workgroup ||
           listed_.members[kInvocations] == wanted_.invocations;
  }

  bool has_operand(MatrixMember rows, MatrixMember columns, MatrixMember type) const {
    const uint32_t code = listed_.members[type];
    return (is_nv() ? code : without_sign(code)) == wanted_.types[0] && has_size(0, rows) &&
           has_size(1, columns) && has_scope();
  }

  bool has_accumulator() const { return has_operand(kM, kN, kC) || has_operand(kM, kN, kResult); }

  bool has_product() const {
    return std::equal(listed_.members + kA, listed_.members + kSaturates, wanted_.types) &&
           has_size(0, kM) && has_size(1, kN) && has_size(2, kK) && has_scope();
  }

  bool has_vector_product() const {
    for (uint32_t member = 0; member < kVectorTranspose; ++member) {
      if (member == kVectorBias && wanted_.types[member] == kNoComponent) continue;
      if (listed_.members[member] != wanted_.types[member]) return false;
    }
    return wanted_.flag == 0 || listed_.members[kVectorTranspose] != 0;
  }

  const WantedShape& wanted_;
  const Shape& listed_;
  bool takes_multiples_;
};

bool may_be_in(ShapeKind list, const WantedShape& wanted, const Device& device,
               bool takes_multiples = false) {
  bool is_given = false;
  for (const Shape& listed : device.shapes) {
    if (listed.kind != list) continue;
    if (ShapeComparison(wanted, listed, takes_multiples).matches()) return true;
    is_given = true;
  }
  return !is_given;
}

}  // namespace

uint32_t component_code(const Type& type, bool is_signed) {
  using enum ComponentType;
  const auto doublings = static_cast<uint32_t>(std::countr_zero(type.width / 8));
  if (type.scalar != kFloatBit) return raw(is_signed ? SignedInt8NV : UnsignedInt8NV) + doublings;
  if (type.encoding == Type::kIeee754) return raw(Float16NV) + doublings - 1;
  if (type.encoding == FPEncoding::BFloat16KHR) return kBFloat16Component;
  if (type.encoding == FPEncoding::Float8E4M3EXT) return raw(FloatE4M3NV);
  if (type.encoding == FPEncoding::Float8E5M2EXT) return raw(FloatE5M2NV);
  return kFirstMicroscalingComponent + raw(type.encoding) - raw(FPEncoding::Float6E2M3EXT);
}

bool may_be_listed(const WantedShape& wanted, const Device& device) {
  if (is_one_of(wanted.form, Form::vector, Form::vector_product)) {
    return may_be_in(ShapeKind::vector, wanted, device);
  }
  if (is_one_of(wanted.form, Form::matrix_nv, Form::product_nv)) {
    return may_be_in(ShapeKind::matrix_nv, wanted, device);
  }
  if (may_be_in(ShapeKind::matrix, wanted, device)) return true;
  if (is_one_of(wanted.form, Form::n_size, Form::k_size)) return false;
  // The flexible list also stands for the answers to cooperativeMatrixProperties2's queries.
  const bool is_flexible = device.has(Key::cooperativeMatrixFlexibleDimensions_NV);
  return (is_flexible || device.has(Key::cooperativeMatrixProperties2_EXT)) &&
         may_be_in(ShapeKind::flexible_matrix, wanted, device, is_flexible);
}

}  // namespace spvet::device
