// Types and classes of types, as messages name them.
#include "engine/diagnostics/text_writer.h"

namespace spvet {
namespace {

// Deeper parts are named by id.
constexpr uint32_t kDeepestPart = 4;

struct Word {
  uint8_t bits;
  const char* text;
};

// Wider sets come first, so that each takes the place of its members.
constexpr Word kScalarWords[] = {{kIntBits, "integer"},
                                 {kUnsignedBit, "unsigned integer"},
                                 {kSignedBit, "signed integer"},
                                 {kFloatBit, "float"},
                                 {kBoolBit, "bool"}};
constexpr Word kShapeWords[] = {
    {kScalarBit, "scalar"},    {kVectorBits, "vector"},
    {kVectorBit, "vector"},    {kVectorIdBit, "cooperative vector"},
    {kMatrixBit, "matrix"},    {kCooperativeMatrixBit, "cooperative matrix"},
    {kScalarArrayBit, "array"}};
constexpr Word kWidthWords[] = {{1, "8-bit"}, {2, "16-bit"}, {4, "32-bit"}, {8, "64-bit"}};

void write_choices(uint32_t bits, std::span<const Word> words, const TextWriter& out) {
  const char* chosen[std::size(kShapeWords)] = {};
  size_t count = 0;
  for (const Word& word : words) {
    if ((bits & word.bits) != word.bits) continue;
    bits ^= word.bits;
    chosen[count++] = word.text;
  }
  for (size_t position = 0; position < count; ++position) {
    out.separator(position, count);
    out << chosen[position];
  }
}

void write_leaf(const Type& type, const TextWriter& out) {
  if (type.is(Op::TypeInt)) {
    out << (type.scalar == kSignedBit ? "i" : "u") << type.width;
  } else if (type.is(Op::TypeFloat) && type.encoding == Type::kIeee754) {
    out << "f" << type.width;
  } else if (type.is(Op::TypeFloat)) {
    out.enumerant(OperandKind::FPEncoding, raw(type.encoding));
  } else if (type.is(Op::TypeBool, Op::TypeVoid)) {
    out << (type.is_void() ? "void" : "bool");
  } else if (type.is_struct()) {
    out << "struct " << type.id;
  } else if (type.exists()) {
    out << type.opcode << " " << type.id;
  } else {
    out << "(no type)";
  }
}

// False for a type that is written whole, without an element.
bool write_opening(const Type& type, const TextWriter& out) {
  switch (type.opcode) {
    case Op::TypeVector:
      out << "vec" << type.count << "<";
      return true;
    case Op::TypeMatrix:
      out << "mat" << type.count << "<";
      return true;
    case Op::TypeArray:
      out << "array<";
      if (type.count != 0) out << type.count << ", ";
      return true;
    case Op::TypeRuntimeArray:
      out << "runtime_array<";
      return true;
    case Op::TypePointer:
      out << "ptr<";
      out.enumerant(OperandKind::StorageClass, raw(type.storage));
      out << ", ";
      return true;
    default:
      return false;
  }
}

}  // namespace

void describe_type(const Type& type, const TextWriter& out) {
  const Type* part = &type;
  uint32_t depth = 0;
  for (; depth < kDeepestPart && write_opening(*part, out); ++depth) part = &part->element();
  write_leaf(*part, out);
  for (; depth > 0; --depth) out << ">";
  // Two arrays or pointers can read alike and still be different types.
  if (type.is_array() || type.is(Op::TypePointer)) out << " (" << type.id << ")";
}

void describe_class(TypeClass wanted, const TextWriter& out) {
  if (wanted.opcode != Op::Nop) {
    out << "an " << wanted.opcode;
    return;
  }
  const bool starts_with_vowel =
      wanted.widths != 0 ? (wanted.widths & 1) != 0 : (wanted.scalars & kUnsignedBit) != 0;
  out << (starts_with_vowel ? "an " : "a ");
  write_choices(wanted.widths, kWidthWords, out);
  if (wanted.widths != 0) out << " ";
  write_choices(wanted.scalars, kScalarWords, out);
  out << " ";
  write_choices(wanted.shapes, kShapeWords, out);
  if (wanted.max_count == 0) return;
  out << " of ";
  if (wanted.min_count != wanted.max_count) out << wanted.min_count << " to ";
  out << wanted.max_count;
  if (wanted.shapes == kMatrixBit) {
    out << " columns";
  } else {
    out << (wanted.shapes == kScalarArrayBit ? " elements" : " components");
  }
}

}  // namespace spvet
