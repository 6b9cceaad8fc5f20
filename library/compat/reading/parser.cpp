#include "library/compat/reading/parser.h"

#include <algorithm>
#include <set>
#include <vector>

#include "engine/target.h"
#include "engine/text/id_facts.h"
#include "engine/text/number_formatter.h"
#include "library/compat/reading/operand_types.h"

namespace spvet::compat {
namespace {

using Words = std::span<const uint32_t>;
using Problem = std::optional<Failure>;

class Parser {
 public:
  Parser(const ParseCallbacks& callbacks, Unknown unknown)
      : callbacks_(callbacks), unknown_(unknown) {}

  // `words` are in host byte order.
  Problem read_module(Words words, Endianness endianness);

 private:
  Problem read_instruction(Words words, bool is_whole);
  Problem check_operand(const Operand& operand, Words words, const text::NumberType& literal_type);
  Failure fail(Result result, const std::string& text) const {
    return {result, {0, 0, count_}, entry_ == nullptr ? text : entry_->name() + (' ' + text)};
  }
  static Problem obey(Result answer) {
    return answer == Result::success ? Problem() : Failure{answer, {}, {}};
  }

  const ParseCallbacks& callbacks_;
  Unknown unknown_;
  text::IdFacts facts_;
  std::set<uint32_t> defined_;
  std::vector<ParsedOperand> operands_;
  const grammar::Entry* entry_ = nullptr;
  size_t count_ = 0;
};

std::string describe_fault(OperandFault fault, const Operand& operand, Words words) {
  if (fault == OperandFault::surplus) return "has words after its last operand";
  if (fault == OperandFault::unterminated_string) return "has a string with no NUL at its end";
  const std::string kind = grammar::table(operand.kind).name();
  if (fault == OperandFault::missing) return "ends before its " + kind + " operand";
  return "has an unknown " + kind + ", " + std::to_string(words[operand.word]);
}

Problem Parser::read_module(Words words, Endianness endianness) {
  if (words.size() < kHeaderWords) {
    return fail(Result::invalid_binary,
                "expected a header of 5 words, found " + std::to_string(words.size()));
  }
  if (words[0] != kMagicNumber) {
    return fail(Result::invalid_binary,
                "expected the SPIR-V magic number, found " + text::format_hex_word(words[0]));
  }
  const uint32_t minor = words[1] >> 8 & 0xFF;
  if (words[1] != (1U << 16 | minor << 8) || minor > Target().spirv_version)
    return fail(Result::internal, "the version " + text::format_hex_word(words[1]) + " is unknown");
  if (callbacks_.on_header != nullptr) {
    const uint32_t magic = words[0];
    if (Problem stop = obey(callbacks_.on_header(callbacks_.user, endianness, magic, words[1],
                                                 words[2], words[3], words[4])))
      return stop;
  }
  for (Words rest = words.subspan(kHeaderWords); !rest.empty();) {
    ++count_;
    entry_ = grammar::find(text::opcode_of(rest));
    const size_t size = rest[0] >> 16;
    if (entry_ == nullptr && unknown_ == Unknown::skip && size != 0 && size <= rest.size()) {
      rest = rest.subspan(size);
      continue;
    }
    if (entry_ == nullptr)
      return fail(Result::invalid_binary,
                  "opcode " + std::to_string(rest[0] & 0xFFFF) + " is unknown");
    if (size == 0) return fail(Result::invalid_binary, "has a word count of 0");
    if (Problem problem =
            read_instruction(rest.first(std::min(size, rest.size())), size <= rest.size()))
      return problem;
    rest = rest.subspan(size);
  }
  return {};
}

Problem Parser::read_instruction(Words words, bool is_whole) {
  const text::NumberType literal_type = facts_.literal_type(words);
  const InstructionSet set = facts_.set(words);
  ParsedInstruction parsed{.words = words.data(),
                           .word_count = static_cast<uint16_t>(words.size()),
                           .opcode = static_cast<uint16_t>(words[0]),
                           .extended_set = extended_set_number(set)};
  operands_.clear();
  OperandReader reader(words, *entry_, {literal_type.word_count(), set});
  Operand operand{};
  while (reader.next(operand)) {
    if (Problem problem = check_operand(operand, words, literal_type)) return problem;
    if (operand.kind == OperandKind::IdResultType) parsed.type_id = words[operand.word];
    if (operand.kind == OperandKind::IdResult) parsed.result_id = words[operand.word];
    operands_.push_back(parsed_operand(operand, literal_type));
  }
  if (!is_whole) return fail(Result::invalid_binary, "runs past the end of the module");
  if (unknown_ == Unknown::skip && reader.fault() == OperandFault::unknown_value) return {};
  if (reader.fault() != OperandFault::none)
    return fail(Result::invalid_binary, describe_fault(reader.fault(), operand, words));
  facts_.record(words);
  if (callbacks_.on_instruction == nullptr) return {};
  parsed.operands = operands_.data();
  parsed.operand_count = static_cast<uint16_t>(operands_.size());
  return obey(callbacks_.on_instruction(callbacks_.user, &parsed));
}

Problem Parser::check_operand(const Operand& operand, Words words,
                              const text::NumberType& literal_type) {
  using enum OperandKind;
  const Op opcode = text::opcode_of(words);
  const uint32_t word = words[operand.word];
  if (word == 0 && grammar::table(operand.kind).category == grammar::Category::id) {
    const bool is_plain = is_one_of(operand.kind, IdResultType, IdResult, IdRef);
    return fail(is_plain ? Result::invalid_id : Result::invalid_binary, "has the id 0");
  }
  if (operand.kind == IdResult && !defined_.insert(word).second)
    return fail(Result::invalid_id, "defines %" + std::to_string(word) + " again");
  if (is_one_of(opcode, Op::ExtInst, Op::ExtInstWithForwardRefsKHR) && operand.word == 3 &&
      !facts_.is_import(word)) {
    return fail(Result::invalid_id,
                "names %" + std::to_string(word) + ", which is no imported set");
  }
  if (operand.kind == LiteralContextDependentNumber && literal_type.width == 0) {
    return fail(Result::invalid_binary, "has a number but no numeric type for it");
  }
  if (opcode == Op::ExtInstImport && operand.kind == LiteralString &&
      grammar::find_set(literal_string(words.subspan(operand.word))) == InstructionSet::Unknown) {
    return fail(Result::invalid_binary, "names an unknown set");
  }
  return {};
}

}  // namespace

std::optional<Failure> parse(Words words, const ParseCallbacks& callbacks, Unknown unknown) {
  if (words.empty() || swap_bytes(words[0]) != kMagicNumber)
    return Parser(callbacks, unknown).read_module(words, Endianness::little);
  std::vector<uint32_t> swapped(words.begin(), words.end());
  for (uint32_t& word : swapped) word = swap_bytes(word);
  return Parser(callbacks, unknown).read_module(swapped, Endianness::big);
}

}  // namespace spvet::compat
