// Splits an instruction's words into operands, as the grammar describes them.
#pragma once

#include <cstdint>
#include <span>

#include "engine/grammar/grammar.h"

namespace spvet {

// What the grammar alone cannot tell about an instruction.
struct OperandContext {
  // Words per number in an OpConstant, OpSpecConstant or OpSwitch.
  uint32_t number_words = 1;
  // The set that an OpExtInst refers to.
  InstructionSet set = InstructionSet::Unknown;
};

// Pairs arrive as two operands, and a pair of ids may be incomplete. An OpSwitch literal is a
// LiteralContextDependentNumber.
struct Operand {
  OperandKind kind;
  uint32_t word;  // where it starts; the opcode is word 0
  uint32_t word_count;
  const grammar::OperandSpec* spec;
  // The enumerant of a value enum, the extended instruction, or OpSpecConstantOp's opcode.
  // Null for an instruction that a non-semantic set does not list: its operands are all ids.
  const grammar::Entry* entry;
};

enum class OperandFault : uint8_t {
  none,
  missing,              // the words end before a required operand does
  surplus,              // words are left after the last operand
  unterminated_string,  // no NUL before the instruction ends
  unknown_value,        // an enumerant, mask bit, extended instruction or opcode
};

class OperandReader {
 public:
  // `words` is one whole instruction, in host byte order, whose opcode is `instruction`'s.
  OperandReader(std::span<const uint32_t> words, const grammar::Entry& instruction,
                OperandContext context)
      : words_(words), context_(context), operands_(instruction.operands()) {}

  // False at the end or at a fault. After a fault, `operand` is the one at fault.
  bool next(Operand& operand);
  OperandFault fault() const { return fault_; }

 private:
  using Specs = std::span<const grammar::OperandSpec>;

  bool choose_next(Operand& operand);
  bool take_from(Specs& specs, Operand& operand);
  OperandFault read(Operand& operand);
  OperandFault read_mask(const Operand& operand);
  OperandFault read_extended_instruction(Operand& operand);
  OperandFault read_spec_constant_opcode(Operand& operand);

  std::span<const uint32_t> words_;
  OperandContext context_;
  uint32_t position_ = 1;
  OperandFault fault_ = OperandFault::none;

  // What is still expected, from the innermost to the outermost.
  const grammar::OperandSpec* open_pair_ = nullptr;
  Specs parameters_;
  uint32_t mask_bits_ = 0;
  OperandKind mask_kind_{};
  Specs operands_;
};

// Whether a word of a literal string holds a NUL, and so is the string's last.
constexpr bool ends_string(uint32_t word) {
  return ((word - 0x01010101U) & ~word & 0x80808080U) != 0;
}

// The literal string at the start of `words`, up to its NUL or their end.
std::string_view literal_string(std::span<const uint32_t> words);

// The words that it takes; 0 if it has no NUL.
inline uint32_t string_word_count(std::span<const uint32_t> words) {
  const size_t count = literal_string(words).size() / sizeof(uint32_t) + 1;
  return count <= words.size() ? static_cast<uint32_t>(count) : 0;
}

}  // namespace spvet
