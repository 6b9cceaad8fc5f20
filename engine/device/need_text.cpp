#include "engine/device/need_text.h"

#include <algorithm>

namespace spvet::device {
namespace {

void write_component(uint32_t code, const TextWriter& out, bool has_sign = true) {
  using enum ComponentType;
  if (code <= raw(Float64NV)) {
    out << "f" << (16U << code);
  } else if (code <= raw(SignedInt64NV)) {
    out << "i" << (8U << (code - raw(SignedInt8NV)));
  } else if (code <= raw(UnsignedInt64NV)) {
    const uint32_t bits = 8U << (code - raw(UnsignedInt8NV));
    if (!has_sign) out << "i" << bits << " or ";
    out << "u" << bits;
  } else if (code == kBFloat16Component) {
    out << "bfloat16";
  } else if (code >= kFirstMicroscalingComponent) {
    out.enumerant(OperandKind::FPEncoding,
                  code - kFirstMicroscalingComponent + raw(FPEncoding::Float6E2M3EXT));
  } else {
    out.enumerant(OperandKind::ComponentType, code);
  }
}

void write_shape_scope(const WantedShape& shape, const TextWriter& out) {
  out << " in ";
  out.enumerant(OperandKind::Scope, raw(shape.scope));
  out << " scope";
  if (shape.invocations != 0) out << " with " << shape.invocations << " invocations";
}

void write_matrix_shape(const WantedShape& shape, const char* role, const TextWriter& out) {
  out << role << " with " << shape.sizes[0] << " rows and " << shape.sizes[1] << " columns of ";
  write_component(shape.types[0], out, shape.form == WantedShape::Form::matrix_nv);
  write_shape_scope(shape, out);
}

void write_matrix_product(const WantedShape& shape, const TextWriter& out) {
  out << (shape.flag != 0 ? "a saturating" : "a") << " matrix product";
  const char* const before[] = {" of ", " * ", " + ", " to "};
  for (size_t position = 0; position < std::size(before); ++position) {
    out << before[position];
    write_component(shape.types[position], out);
  }
  out << " with M=" << shape.sizes[0] << ", N=" << shape.sizes[1] << " and K=" << shape.sizes[2];
  write_shape_scope(shape, out);
}

void write_vector_product(const WantedShape& shape, const TextWriter& out) {
  const char* const before[] = {
      "a product of a vector of ", ", read as ",
      shape.flag != 0 ? ", and a transposed matrix of " : ", and a matrix of ", ", plus a bias of ",
      ", to "};
  for (size_t position = 0; position < std::size(before); ++position) {
    if (shape.types[position] == kNoComponent) continue;
    out << before[position];
    write_component(shape.types[position], out);
  }
}

}  // namespace

void describe_shape(const WantedShape& shape, const TextWriter& out) {
  switch (shape.form) {
    using enum WantedShape::Form;
    case matrix_a:
      return write_matrix_shape(shape, "a matrix A", out);
    case matrix_b:
      return write_matrix_shape(shape, "a matrix B", out);
    case accumulator:
      return write_matrix_shape(shape, "an accumulator", out);
    case matrix_nv:
      return write_matrix_shape(shape, "a matrix", out);
    case vector:
      out << "a cooperative vector of ";
      return write_component(shape.types[0], out, false);
    case product:
    case product_nv:
      return write_matrix_product(shape, out);
    case vector_product:
      return write_vector_product(shape, out);
    case n_size:
    case k_size:
      out << "a matrix product with " << (shape.form == n_size ? "N=" : "K=") << shape.sizes[0];
  }
}

void describe_remedies(const Remedies& remedies, const TextWriter& out) {
  // An extension's feature may have the name of its successor.
  Remedies named = remedies;
  const auto read_alike = [](const Enabler& a, const Enabler& b) {
    return a.bits == b.bits && row_of(a.key).name.view() == row_of(b.key).name.view();
  };
  named.count = static_cast<uint32_t>(
      std::unique(named.items, named.items + named.count, read_alike) - named.items);
  for (uint32_t position = 0; position < named.count; ++position) {
    const Enabler& remedy = named.items[position];
    out.separator(position, named.count);
    if (remedy.bits != 0) out << enumerant_name(row_of(remedy.key).kind, remedy.bits) << " in ";
    out << row_of(remedy.key).name.view();
  }
}

}  // namespace spvet::device
