#include "engine/grammar/operand_reader.h"

#include <bit>

namespace spvet {
namespace {

using grammar::Category;
using grammar::Quantifier;

static_assert(std::endian::native == std::endian::little, "strings are read in place");

constexpr grammar::OperandSpec kAnyIds[] = {{OperandKind::IdRef, Quantifier::repeated, 0}};

OperandKind first_of_pair(OperandKind pair) {
  return pair == OperandKind::PairLiteralIntegerIdRef ? OperandKind::LiteralContextDependentNumber
                                                      : OperandKind::IdRef;
}

OperandKind second_of_pair(OperandKind pair) {
  return pair == OperandKind::PairIdRefLiteralInteger ? OperandKind::LiteralInteger
                                                      : OperandKind::IdRef;
}

}  // namespace

std::string_view literal_string(std::span<const uint32_t> words) {
  const std::string_view bytes(reinterpret_cast<const char*>(words.data()), words.size_bytes());
  const size_t end = bytes.find('\0');
  return end == std::string_view::npos ? bytes : std::string_view(bytes.data(), end);
}

bool OperandReader::next(Operand& operand) {
  if (fault_ != OperandFault::none) return false;
  operand = {.kind = {}, .word = position_, .word_count = 1, .spec = nullptr, .entry = nullptr};
  if (!choose_next(operand)) {
    if (position_ < words_.size()) fault_ = OperandFault::surplus;
    return false;
  }
  fault_ = position_ < words_.size() ? read(operand) : OperandFault::missing;
  position_ += operand.word_count;
  return fault_ == OperandFault::none;
}

bool OperandReader::choose_next(Operand& operand) {
  if (open_pair_ != nullptr) {
    operand.spec = open_pair_;
    operand.kind = second_of_pair(open_pair_->kind);
    open_pair_ = nullptr;
    return true;
  }
  while (!take_from(parameters_, operand)) {
    if (mask_bits_ == 0) {
      // A later revision of a non-semantic set may add operands, which are always ids.
      if (operands_.empty() && grammar::is_non_semantic(context_.set)) operands_ = kAnyIds;
      return take_from(operands_, operand);
    }
    const uint32_t lowest = mask_bits_ & -mask_bits_;
    mask_bits_ ^= lowest;
    parameters_ = grammar::table(mask_kind_).find(lowest)->operands();
  }
  return true;
}

bool OperandReader::take_from(Specs& specs, Operand& operand) {
  if (specs.empty()) return false;
  const grammar::OperandSpec& spec = specs.front();
  if (spec.quantifier != Quantifier::one && position_ >= words_.size()) return false;
  if (spec.quantifier != Quantifier::repeated) specs = specs.subspan(1);
  operand.spec = &spec;
  operand.kind = spec.kind;
  if (grammar::table(spec.kind).category == Category::pair) {
    operand.kind = first_of_pair(spec.kind);
    if (spec.kind != OperandKind::PairIdRefIdRef) open_pair_ = &spec;
  }
  return true;
}

OperandFault OperandReader::read(Operand& operand) {
  const grammar::Table& kind = grammar::table(operand.kind);
  if (kind.category == Category::id) return OperandFault::none;
  if (kind.category == Category::bit_enum) return read_mask(operand);
  if (kind.category == Category::value_enum) {
    operand.entry = kind.find(words_[position_]);
    if (operand.entry == nullptr) return OperandFault::unknown_value;
    if (!operand.entry->operands().empty()) parameters_ = operand.entry->operands();
    return OperandFault::none;
  }
  switch (operand.kind) {
    case OperandKind::LiteralString:
      operand.word_count = string_word_count(words_.subspan(position_));
      return operand.word_count == 0 ? OperandFault::unterminated_string : OperandFault::none;
    case OperandKind::LiteralContextDependentNumber:
      operand.word_count = context_.number_words;
      return operand.word_count > words_.size() - position_ ? OperandFault::missing
                                                            : OperandFault::none;
    case OperandKind::LiteralExtInstInteger:
      return read_extended_instruction(operand);
    case OperandKind::LiteralSpecConstantOpInteger:
      return read_spec_constant_opcode(operand);
    default:
      return OperandFault::none;
  }
}

OperandFault OperandReader::read_mask(const Operand& operand) {
  for (uint32_t bits = words_[position_]; bits != 0; bits &= bits - 1) {
    const grammar::Entry* bit = grammar::table(operand.kind).find(bits & -bits);
    if (bit == nullptr) return OperandFault::unknown_value;
    if (!bit->operands().empty()) {
      mask_bits_ |= bit->value;
      mask_kind_ = operand.kind;
    }
  }
  return OperandFault::none;
}

OperandFault OperandReader::read_extended_instruction(Operand& operand) {
  operand.entry = grammar::table(context_.set).find(words_[position_]);
  if (operand.entry != nullptr) {
    operands_ = operand.entry->operands();
    return OperandFault::none;
  }
  operands_ = kAnyIds;
  return grammar::is_non_semantic(context_.set) ? OperandFault::none : OperandFault::unknown_value;
}

OperandFault OperandReader::read_spec_constant_opcode(Operand& operand) {
  operand.entry = grammar::table(InstructionSet::Core).find(words_[position_]);
  if (operand.entry == nullptr) return OperandFault::unknown_value;
  const Specs specs = operand.entry->operands();
  if (specs.empty() || specs.front().kind != OperandKind::IdResultType) {
    return OperandFault::unknown_value;
  }
  operands_ = specs.subspan(2);  // the result type and id are OpSpecConstantOp's own
  return OperandFault::none;
}

}  // namespace spvet
