#include "engine/text/assembler.h"

#include <algorithm>
#include <utility>

#include "engine/grammar/grammar.h"
#include "engine/grammar/operand_reader.h"
#include "engine/text/id_facts.h"
#include "engine/text/id_numbering.h"
#include "engine/text/lexer.h"
#include "engine/text/line_ends.h"
#include "engine/text/number_parser.h"

namespace spvet::text {
namespace {

using grammar::Category;
using grammar::Entry;
using grammar::OperandSpec;
using grammar::Quantifier;

constexpr size_t kBoundWord = 3;
constexpr size_t kMostWords = 0xFFFF;

std::string describe(OperandKind kind) {
  const grammar::Table& table = grammar::table(kind);
  if (table.category == Category::id) return "an id";
  if (table.category != Category::literal) return std::string("a value of ") + table.name();
  switch (kind) {
    case OperandKind::LiteralString:
      return "a string in double quotes";
    case OperandKind::LiteralExtInstInteger:
      return "the name of an extended instruction";
    case OperandKind::LiteralSpecConstantOpInteger:
      return "the name of an operation, without 'Op'";
    default:
      return "a number";
  }
}

uint64_t number_in(const Token& token, std::string_view digits, NumberType type) {
  const ParsedNumber parsed = parse_number(digits, type);
  if (parsed.fault == NumberFault::malformed) {
    fail_expecting(token, "a number (" + type.describe() + ")");
  }
  if (!parsed.ok()) {
    fail(token, quote(token.text) + " does not fit its type (" + type.describe() + ")");
  }
  return parsed.bits;
}

class Assembler {
 public:
  Assembler(std::string_view source, const AssemblyOptions& options);
  Assembly run();

 private:
  void read_statement();
  void read_unknown_instruction();
  uint32_t read_unknown_field(std::string_view after);
  void read_instruction(const Token& opcode, const Token& result);
  void read_operands(const Entry& instruction, const Token& result);
  void read_free_operands();
  void check_declaration(const Token& opcode, const Token& result) const;

  void expect(std::span<const OperandSpec> operands);
  OperandSpec take_expected();

  void put_operand(OperandKind kind, const Token& token);
  void put_free_operand(const Token& token);
  void put_id(const Token& token);
  void put_string(const Token& token);
  void put_number(const Token& token, NumberType type);
  void put_typed_number(const Token& token);
  void put_enumerant(OperandKind kind, const Token& token);
  void put_mask(OperandKind kind, const Token& token);
  void put_extended_instruction(const Token& token);
  void put_spec_constant_opcode(const Token& token);
  void put(uint32_t word, const Token& token);

  // The words of the current instruction so far.
  std::span<const uint32_t> current() const { return std::span(words_).subspan(start_); }

  Lexer lexer_;
  IdNumbering ids_;
  IdFacts facts_;
  std::vector<uint32_t> words_;
  std::vector<uint32_t> word_lines_;
  bool keep_names_;
  size_t start_ = 0;
  std::vector<OperandSpec> expected_;  // the next operand is last
};

Assembler::Assembler(std::string_view source, const AssemblyOptions& options)
    : lexer_(source),
      words_{kMagicNumber, 0x10000U | uint32_t{options.target.spirv_version} << 8, 0, 0, 0},
      word_lines_(kHeaderWords),
      keep_names_(options.keep_names) {
  if (options.preserve_numeric_ids) ids_.preserve_numeric_names(source);
}

Assembly Assembler::run() {
  while (!lexer_.peek().is_end()) read_statement();
  words_[kBoundWord] = ids_.bound();

  // Raw words can join or split statements, so count instructions as a decoder does.
  std::vector<uint32_t> lines;
  for (size_t word = kHeaderWords; word < words_.size(); word += words_[word] >> 16) {
    lines.push_back(word_lines_[word]);
    if (words_[word] >> 16 == 0) break;
  }
  return {
      std::move(words_), std::move(lines), {}, keep_names_ ? ids_.names() : std::vector<IdName>()};
}

void Assembler::read_statement() {
  start_ = words_.size();
  if (lexer_.peek().is_raw_word()) {
    read_free_operands();
    return;
  }
  Token result;
  if (lexer_.peek().is_id()) {
    result = lexer_.take();
    const Token sign = lexer_.take();
    if (sign.text != "=") {
      fail(result,
           "expected an instruction, found " + quote(result.text) + " with no ' = ' after it");
    }
  }
  const Token opcode = lexer_.take();
  if (!opcode.is_opcode()) fail_expecting(opcode, "an instruction, such as 'OpNop'");
  put(0, result.is_end() ? opcode : result);
  if (opcode.text != "OpUnknown") {
    read_instruction(opcode, result);
  } else if (result.is_end()) {
    read_unknown_instruction();
  } else {
    fail(result, "OpUnknown takes its result id as an operand, not before '='");
  }
}

// OpUnknown(opcode, word count) operands
void Assembler::read_unknown_instruction() {
  const uint32_t opcode = read_unknown_field("(");
  const uint32_t word_count = read_unknown_field(",");
  const Token close = lexer_.take();
  if (close.text != ")") fail_expecting(close, "')'");
  if (word_count == 0)
    fail(close, "the word count of OpUnknown includes the opcode, so cannot be 0");
  words_[start_] = word_count << 16 | opcode;
  for (uint32_t operand = 1; operand < word_count; ++operand) {
    if (lexer_.at_instruction_end()) fail_expecting(lexer_.peek(), "another operand of OpUnknown");
    put_free_operand(lexer_.take());
  }
}

uint32_t Assembler::read_unknown_field(std::string_view after) {
  const Token mark = lexer_.take();
  if (mark.text != after) fail_expecting(mark, quote(after));
  const Token field = lexer_.take();
  return static_cast<uint32_t>(number_in(field, field.text, kUint16));
}

void Assembler::read_instruction(const Token& opcode, const Token& result) {
  const Entry* instruction = grammar::table(InstructionSet::Core).find(opcode.text);
  if (instruction == nullptr) {
    throw SyntaxError{opcode.line, opcode.column, "unknown instruction " + quote(opcode.text),
                      true};
  }
  const bool has_result =
      (grammar::shape(static_cast<Op>(instruction->value)).traits & grammar::kHasResult) != 0;
  if (has_result && result.is_end()) fail_expecting(opcode, "'%name =' to name the result");
  if (!has_result && !result.is_end()) {
    fail(result, std::string(opcode.text) + " has no result to call " + quote(result.text));
  }
  words_[start_] = instruction->value;
  read_operands(*instruction, result);
  if (current().size() > kMostWords) {
    fail(opcode, std::string(opcode.text) + " takes " + std::to_string(current().size()) +
                     " words; an instruction can have 65535");
  }
  words_[start_] |= static_cast<uint32_t>(current().size()) << 16;
  check_declaration(opcode, result);
  facts_.record(current());
}

void Assembler::read_operands(const Entry& instruction, const Token& result) {
  expected_.clear();
  expect(instruction.operands());
  while (!expected_.empty()) {
    const OperandSpec operand = take_expected();
    if (operand.kind == OperandKind::IdResult) {
      put_id(result);
    } else if (lexer_.at_instruction_end()) {
      if (operand.quantifier != Quantifier::one) return;
      fail_expecting(lexer_.peek(), describe(operand.kind) + " for " + instruction.name());
    } else if (lexer_.peek().is_raw_word()) {
      put_free_operand(lexer_.take());
      if (operand.kind == OperandKind::IdResultType && !result.is_end()) put_id(result);
      read_free_operands();
      return;
    } else {
      put_operand(operand.kind, lexer_.take());
    }
  }
  if (!lexer_.at_instruction_end() && !lexer_.peek().is_raw_word() &&
      lexer_.peek().line == word_lines_.back()) {
    fail_expecting(lexer_.peek(), std::string("no more operands for ") + instruction.name());
  }
}

// After a raw word the grammar no longer applies, and each operand's spelling gives its kind.
void Assembler::read_free_operands() {
  while (!lexer_.at_instruction_end()) put_free_operand(lexer_.take());
}

// Later literals are read by these declarations, so they must be unambiguous.
void Assembler::check_declaration(const Token& opcode, const Token& result) const {
  if (result.is_end()) return;
  const Op op = opcode_of(current());
  const uint32_t id = current()[1];
  if (grammar::declares_type(op) && facts_.is_type(id)) {
    fail(result, quote(result.text) + " already names a type");
  }
  if (op == Op::ExtInstImport && facts_.is_import(id)) {
    fail(result, quote(result.text) + " already names an extended instruction set");
  }
  if (!is_one_of(op, Op::TypeInt, Op::TypeFloat)) return;
  const NumberType type = declared_number_type(current());
  if (type.kind == NumberType::Kind::none) {
    fail(opcode, std::string(opcode.text) + " has the wrong number of operands");
  }
  if (op == Op::TypeFloat && current().size() == 4 && type.format == nullptr) {
    fail(opcode, "the encoding is not one for a " + type.describe());
  }
}

void Assembler::expect(std::span<const OperandSpec> operands) {
  expected_.insert(expected_.end(), operands.rbegin(), operands.rend());
}

// Splits pairs, and keeps a repeated operand for next time.
OperandSpec Assembler::take_expected() {
  const OperandSpec operand = expected_.back();
  if (operand.quantifier != Quantifier::repeated) expected_.pop_back();
  switch (operand.kind) {
    case OperandKind::PairLiteralIntegerIdRef:
      expected_.push_back({OperandKind::IdRef, Quantifier::one});
      return {OperandKind::LiteralContextDependentNumber, operand.quantifier};
    case OperandKind::PairIdRefLiteralInteger:
      expected_.push_back({OperandKind::LiteralInteger, Quantifier::one});
      return {OperandKind::IdRef, operand.quantifier};
    case OperandKind::PairIdRefIdRef:  // spirv-as takes an odd number of ids
      return {OperandKind::IdRef, operand.quantifier};
    default:
      return operand;
  }
}

void Assembler::put_operand(OperandKind kind, const Token& token) {
  const Category category = grammar::table(kind).category;
  if (category == Category::id) return put_id(token);
  if (category == Category::value_enum) return put_enumerant(kind, token);
  if (category == Category::bit_enum) return put_mask(kind, token);
  switch (kind) {
    case OperandKind::LiteralString:
      put_string(token);
      if (opcode_of(current()) == Op::ExtInstImport &&
          grammar::find_set(literal_string(current().subspan(2))) == InstructionSet::Unknown) {
        fail_expecting(token, "a known extended instruction set or a NonSemantic one");
      }
      return;
    case OperandKind::LiteralFloat:
      return put_number(token, float32());
    case OperandKind::LiteralContextDependentNumber:
      return put_typed_number(token);
    case OperandKind::LiteralExtInstInteger:
      return put_extended_instruction(token);
    case OperandKind::LiteralSpecConstantOpInteger:
      return put_spec_constant_opcode(token);
    default:
      return put_number(token, kUint32);
  }
}

void Assembler::put_free_operand(const Token& token) {
  if (token.is_id()) return put_id(token);
  if (token.is_string()) return put_string(token);
  if (token.is_raw_word()) {
    return put(static_cast<uint32_t>(number_in(token, token.text.substr(1), kUint32)), token);
  }
  NumberType type = token.text.starts_with('-') ? kInt32 : kUint32;
  if (token.text.find('.') != std::string_view::npos) type = float32();
  if (parse_number(token.text, type).fault == NumberFault::malformed) {
    fail_expecting(token, "a number, a string or an id among raw words");
  }
  put_number(token, type);
}

void Assembler::put_id(const Token& token) {
  if (!token.is_id()) fail_expecting(token, "an id");
  const std::string_view name = token.text.substr(1);
  bool well_formed = !name.empty();
  for (const char c : name) well_formed = well_formed && is_name_character(c);
  if (!well_formed) fail_expecting(token, "letters, digits and underscores after '%'");
  put(ids_.number(name), token);
}

void Assembler::put_string(const Token& token) {
  if (!token.is_string()) fail_expecting(token, describe(OperandKind::LiteralString));
  std::string_view rest = token.text.substr(1, token.text.size() - 2);
  if (rest.find('\0') != std::string_view::npos) fail(token, "a string cannot hold a NUL byte");
  const size_t first = words_.size();
  words_.resize(first + rest.size() / sizeof(uint32_t) + 1);
  char* const bytes = reinterpret_cast<char*>(&words_[first]);
  size_t size = 0;
  bool is_closed = token.text.size() >= 2 && token.text.ends_with('"');
  // What follows a backslash is copied with the run that it starts.
  for (size_t from = 0; !rest.empty(); from = 1) {
    const size_t run = rest.copy(bytes + size, rest.find('\\', from));
    size += run;
    is_closed &= run + 1 != rest.size();
    rest.remove_prefix(std::min(run + 1, rest.size()));
  }
  if (!is_closed) fail_expecting(token, "a string that ends with '\"'");
  words_.resize(first + size / sizeof(uint32_t) + 1);
  word_lines_.resize(words_.size(), token.line);
}

void Assembler::put_number(const Token& token, NumberType type) {
  const uint64_t bits = number_in(token, token.text, type);
  put(static_cast<uint32_t>(bits), token);
  if (type.word_count() == 2) put(static_cast<uint32_t>(bits >> 32), token);
}

void Assembler::put_typed_number(const Token& token) {
  const NumberType type = facts_.literal_type(current());
  if (type.kind == NumberType::Kind::none) {
    const bool is_case = opcode_of(current()) == Op::Switch;
    fail(token,
         "cannot encode " + quote(token.text) +
             (is_case ? ": the selector is not an integer defined earlier"
                      : ": the result type is not an integer or float type declared earlier"));
  }
  if (!type.has_literals()) {
    fail_expecting(token, "'!' raw words, as its type (" + type.describe() + ") has no literals");
  }
  put_number(token, type);
}

void Assembler::put_enumerant(OperandKind kind, const Token& token) {
  const Entry* enumerant = grammar::table(kind).find(token.text);
  if (enumerant == nullptr) fail_expecting(token, describe(kind));
  put(enumerant->value, token);
  expect(enumerant->operands());
}

void Assembler::put_mask(OperandKind kind, const Token& token) {
  const grammar::Table& table = grammar::table(kind);
  uint32_t mask = 0;
  for (size_t first = 0; first <= token.text.size();) {
    const std::string_view name = token.text.substr(first, token.text.find('|', first) - first);
    const Entry* bit = table.find(name);
    if (bit == nullptr) {
      const Token part{name, token.line, token.column + static_cast<uint32_t>(first)};
      fail_expecting(name.empty() ? token : part, describe(kind));
    }
    mask |= bit->value;
    first += name.size() + 1;
  }
  put(mask, token);
  // The lowest bit's parameters come first, whatever the order of the names.
  for (uint32_t bit = 1U << 31; bit != 0; bit >>= 1) {
    const Entry* entry = (mask & bit) == 0 ? nullptr : table.find(bit);
    if (entry != nullptr) expect(entry->operands());
  }
}

void Assembler::put_extended_instruction(const Token& token) {
  const InstructionSet set = facts_.set(current());
  if (set == InstructionSet::Unknown) {
    fail(token,
         "cannot look up " + quote(token.text) + ": no earlier OpExtInstImport gives its set");
  }
  // Any non-semantic instruction may end with more ids than its grammar lists.
  expected_.clear();
  if (grammar::is_non_semantic(set)) {
    expected_.push_back({OperandKind::IdRef, Quantifier::repeated});
  }
  if (const Entry* instruction = grammar::table(set).find(token.text)) {
    put(instruction->value, token);
    expect(instruction->operands());
  } else if (!grammar::is_non_semantic(set)) {
    fail_expecting(token, std::string("an instruction of ") + grammar::table(set).name());
  } else if (parse_number(token.text, kUint32).ok()) {
    put_number(token, kUint32);
  } else {
    fail_expecting(token, "the number or a known name of a non-semantic instruction");
  }
}

void Assembler::put_spec_constant_opcode(const Token& token) {
  const Entry* operation =
      grammar::table(InstructionSet::Core).find("Op" + std::string(token.text));
  if (operation == nullptr || operation->operands().size() < 2 ||
      operation->operands()[1].kind != OperandKind::IdResult) {
    fail_expecting(token, describe(OperandKind::LiteralSpecConstantOpInteger));
  }
  put(operation->value, token);
  expected_.clear();
  expect(operation->operands().subspan(2));  // the result type and id are OpSpecConstantOp's own
}

void Assembler::put(uint32_t word, const Token& token) {
  words_.push_back(word);
  word_lines_.push_back(token.line);
}

}  // namespace

std::optional<uint8_t> stated_version(std::string_view source) {
  constexpr std::string_view kOpening = "; Version: 1.";
  source = without_byte_order_mark(source);
  while (!source.empty()) {
    std::string_view line = take_line(source);
    line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
    if (!line.empty() && !line.starts_with(';')) break;
    if (!line.starts_with(kOpening)) continue;
    line.remove_prefix(kOpening.size());
    if (std::min(line.size(), line.find_first_not_of("0123456789")) == 1)
      return static_cast<uint8_t>(line[0] - '0');
  }
  return {};
}

Assembly assemble(std::string_view source, const AssemblyOptions& options) {
  try {
    return Assembler(source, options).run();
  } catch (SyntaxError& error) {
    return {.error = std::move(error)};
  }
}

}  // namespace spvet::text
