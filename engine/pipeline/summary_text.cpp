#include "engine/pipeline/summary_text.h"

#include <algorithm>

namespace spvet::pipeline {
namespace {

constexpr size_t kMostParts = 32;

// Returns how many parts it is made of.
uint32_t write_opening(const TypePart& part, const TextWriter& out) {
  switch (part.opcode) {
    case Op::TypeVector:
      out << "vec" << part.count << "<";
      return 1;
    case Op::TypeMatrix:
      out << "mat" << part.count << "<";
      return 1;
    case Op::TypeArray:
      out << "array<" << part.count << ", ";
      return 1;
    case Op::TypeRuntimeArray:
      out << "runtime_array<";
      return 1;
    case Op::TypeStruct:
      out << (part.count == 0 ? "struct<>" : "struct<");
      return part.count;
    case Op::TypeInt:
      out << (part.scalar == kSignedBit ? "i" : "u") << part.width;
      return 0;
    case Op::TypeFloat:
      if (FPEncoding{part.count} == Type::kIeee754) {
        out << "f" << part.width;
      } else {
        out.enumerant(OperandKind::FPEncoding, part.count);
      }
      return 0;
    case Op::TypeBool:
      out << "bool";
      return 0;
    case Op::TypePointer:
    case Op::TypeUntypedPointerKHR:
      out << "ptr";
      return 0;
    default:
      out << part.opcode;
      return 0;
  }
}

}  // namespace

void describe_type(std::span<const TypePart> type, const TextWriter& out) {
  uint32_t unwritten[kMostParts];  // of each type that is open
  size_t depth = 0;
  for (const TypePart& part : type.first(std::min(type.size(), kMostParts))) {
    if (const uint32_t parts = write_opening(part, out); parts != 0) {
      unwritten[depth++] = parts;
      continue;
    }
    for (; depth != 0 && --unwritten[depth - 1] == 0; --depth) out << ">";
    if (depth != 0) out << ", ";
  }
  if (depth != 0) out << "...";
}

}  // namespace spvet::pipeline
