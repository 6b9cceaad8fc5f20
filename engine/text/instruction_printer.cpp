#include "engine/text/instruction_printer.h"

#include <utility>

#include "engine/diagnostics/log_commands.h"
#include "engine/grammar/operand_reader.h"
#include "engine/text/id_facts.h"
#include "engine/text/line_ends.h"
#include "engine/text/number_formatter.h"

namespace spvet::text {
namespace {

using grammar::Category;

// A backslash does not change what is assembled, so it can also keep a log from seeing a command.
std::string escape_string(std::span<const uint32_t> words) {
  const std::string_view content = literal_string(words);
  std::string text;
  bool starts_line = false;
  for (size_t at = 0; at < content.size(); ++at) {
    const char c = content[at];
    if (c == '"' || c == '\\' || completes_log_command(content, at) ||
        (starts_line && content.substr(at).starts_with("::"))) {
      text += '\\';
    }
    text += c;
    starts_line = is_line_break(c) || (starts_line && may_be_blank(c));
  }
  return text;
}

// Every bit must be known.
std::string format_mask(const grammar::Table& kind, uint32_t mask) {
  if (mask == 0) return kind.find(mask) == nullptr ? "!0" : kind.find(mask)->name();
  std::string text;
  for (; mask != 0; mask &= mask - 1) {
    if (!text.empty()) text += '|';
    text += kind.find(mask & -mask)->name();
  }
  return text;
}

// spirv-dis ends the colour after any other operand once more, whether it has one or not.
bool is_coloured_name(OperandKind kind) {
  return grammar::table(kind).category == Category::id ||
         is_one_of(kind, OperandKind::LiteralExtInstInteger,
                   OperandKind::LiteralSpecConstantOpInteger);
}

class Printer {
 public:
  Printer(const Instruction& instruction, const FriendlyNames& names, const Layout& layout)
      : instruction_(instruction), words_(instruction.words), names_(names), layout_(layout) {}

  PrintedInstruction print();

 private:
  void print_operands(const grammar::Entry& entry);
  std::string format(const Operand& operand) const;
  std::string format_literal(const Operand& operand, std::span<const uint32_t> words) const;
  std::string format_id(uint32_t id) const { return '%' + names_.name(id); }
  std::string describe(OperandFault fault, const Operand& operand) const;
  std::string paint(std::string_view code, std::string text) const {
    if (layout_.color) text.insert(0, code).append(color::kNone);
    return text;
  }
  void add(const std::string& operand) { printed_.body.append(" ").append(operand); }

  const Instruction& instruction_;
  std::span<const uint32_t> words_;
  const FriendlyNames& names_;
  const Layout& layout_;
  PrintedInstruction printed_;
  size_t next_word_ = 1;
};

PrintedInstruction Printer::print() {
  const grammar::Entry* entry = grammar::find(opcode_of(words_));
  const uint32_t word_count = words_[0] >> 16;
  if (word_count == 0) {
    printed_.fault = "its word count is 0";
  } else if (!instruction_.is_whole()) {
    printed_.fault =
        "its word count of " + std::to_string(word_count) + " runs past the end of the module";
  } else if (entry == nullptr) {
    printed_.fault = "opcode " + std::to_string(raw(opcode_of(words_))) + " is unknown";
    printed_.is_unknown = true;
  }
  if (entry != nullptr && printed_.fault.empty()) {
    printed_.body = entry->name();
    print_operands(*entry);
  } else {
    printed_.body = '!' + format_hex_word(words_[0]);
  }
  for (const uint32_t word : words_.subspan(next_word_)) add('!' + std::to_string(word));
  return std::move(printed_);
}

void Printer::print_operands(const grammar::Entry& entry) {
  const NumberType type = instruction_.literal_type;
  OperandReader reader(words_, entry, {type.word_count(), instruction_.set});
  Operand operand{};
  while (reader.next(operand)) {
    if (operand.kind == OperandKind::LiteralContextDependentNumber && !type.has_literals()) {
      if (type.kind == NumberType::Kind::none) {
        printed_.fault = std::string(entry.name()) + " has a number but no numeric type for it";
      }
      return;
    }
    if (operand.kind == OperandKind::IdResult) {
      printed_.result = format_id(words_[operand.word]);
    } else {
      add(format(operand));
      if (layout_.color && !is_coloured_name(operand.kind)) printed_.body += color::kNone;
    }
    next_word_ += operand.word_count;
  }
  if (reader.fault() != OperandFault::none) {
    printed_.fault = entry.name() + describe(reader.fault(), operand);
    printed_.is_unknown = reader.fault() == OperandFault::unknown_value;
  }
}

std::string Printer::format(const Operand& operand) const {
  const std::span<const uint32_t> words = words_.subspan(operand.word, operand.word_count);
  const grammar::Table& kind = grammar::table(operand.kind);
  if (kind.category == Category::id) return paint(color::kId, format_id(words[0]));
  if (kind.category == Category::bit_enum) return format_mask(kind, words[0]);
  if (kind.category == Category::value_enum && operand.entry != nullptr)
    return operand.entry->name();
  if (operand.kind != OperandKind::LiteralString)
    return paint(color::kNumber, format_literal(operand, words));
  const std::string text = escape_string(words);
  return '"' + paint(color::kString, layout_.screen != nullptr ? layout_.screen(text) : text) + '"';
}

std::string Printer::format_literal(const Operand& operand, std::span<const uint32_t> words) const {
  switch (operand.kind) {
    case OperandKind::LiteralFloat:
      return format_number(words, float32());
    case OperandKind::LiteralContextDependentNumber:
      return format_number(words, instruction_.literal_type);
    case OperandKind::LiteralSpecConstantOpInteger:
      return std::string(operand.entry->name()).substr(2);  // without the "Op"
    default:
      return operand.entry == nullptr ? std::to_string(words[0]) : operand.entry->name();
  }
}

std::string Printer::describe(OperandFault fault, const Operand& operand) const {
  if (fault == OperandFault::surplus) return " has words after its last operand";
  if (fault == OperandFault::unterminated_string) return " has a string with no NUL at its end";
  const std::string kind = grammar::table(operand.kind).name();
  if (fault == OperandFault::missing) return " ends before its " + kind + " operand";
  return " has an unknown " + kind + ", " + std::to_string(words_[operand.word]);
}

}  // namespace

PrintedInstruction print_instruction(const Instruction& instruction, const FriendlyNames& names,
                                     const Layout& layout) {
  return Printer(instruction, names, layout).print();
}

}  // namespace spvet::text
