#include "engine/diagnostics/message.h"

#include <algorithm>
#include <bit>

#include "engine/device/need_text.h"
#include "engine/diagnostics/cause_text.h"
#include "engine/diagnostics/text_writer.h"

namespace spvet {
namespace {

// Any number of messages can be about one long instruction, so each reads only this far into it,
// or into a string of it. Later operands repeat.
constexpr uint32_t kMostWordsRead = 64;
static_assert(kMostWordsRead * sizeof(uint32_t) > TextWriter::kLongestQuote);

// A leading U sounds like a consonant in the grammar's names, as in Uniform.
bool starts_with_vowel(const Arg& arg) {
  if (arg.kind != Arg::Kind::enumerant) return false;
  const grammar::Entry* entry =
      grammar::table(static_cast<OperandKind>(arg.detail)).find(static_cast<uint32_t>(arg.number));
  return entry != nullptr && is_one_of(entry->name()[0], 'A', 'E', 'I', 'O');
}

// `gap` starts with one such as "{m0}".
MemberOf member_at(const Module& module, const Diagnostic& diagnostic, std::string_view gap) {
  const Arg* arg = &diagnostic.args[gap[2] - '0'];
  const Inst inst = module.inst(diagnostic.inst);
  return {inst.is(Op::TypeStruct) ? inst.id(1) : Id{static_cast<uint32_t>(arg[1].number)},
          static_cast<uint32_t>(arg->number)};
}

class Renderer {
 public:
  Renderer(const Module& module, const MessageSink& sink)
      : module_(module), sink_(sink), out_(sink) {}

  void render(const Diagnostic& diagnostic) const {
    std::string_view rest = diagnostic.rule->message;
    for (size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
      std::string_view before(rest.data(), open);
      rest.remove_prefix(open);
      const auto position = static_cast<uint32_t>(rest[1] - '0');
      const bool needs_an = position < Diagnostic::kMaxArgs && before.ends_with(" a ") &&
                            starts_with_vowel(diagnostic.args[position]);
      if (needs_an) before.remove_suffix(1);
      out_ << before;
      if (needs_an) out_ << "n ";
      if (rest.starts_with("{op}")) {
        write_instruction_name(inst_at(diagnostic.inst));
      } else if (rest.starts_with("{id}")) {
        out_ << module_.result(diagnostic.inst);
      } else if (rest.starts_with("{m")) {
        const MemberOf member = member_at(module_, diagnostic, rest);
        render_member(module_, member.structure, member.index, sink_);
      } else {
        write(diagnostic.args[position]);
      }
      rest.remove_prefix(rest.find('}') + 1);
    }
    out_ << rest;
  }

 private:
  // The decoder also reports on an instruction that it could not read.
  Inst inst_at(InstIndex index) const {
    return raw(index) < module_.insts.rows ? module_.inst(index) : Inst{};
  }

  void write(const Arg& arg) const {
    const auto low_word = static_cast<uint32_t>(arg.number);
    switch (arg.kind) {
      using enum Arg::Kind;
      case number:
        out_ << arg.number;
        break;
      case signed_number:
        write_signed(arg.number);
        break;
      case hex:
        out_ << Hex{low_word};
        break;
      case text:
        out_ << arg.text();
        break;
      case id:
        out_ << Id{low_word};
        break;
      case type:
        describe_type(module_.type(Id{low_word}), out_);
        break;
      case type_class:
        describe_class(std::bit_cast<TypeClass>(arg.number), out_);
        break;
      case instruction:
        out_ << "instruction " << arg.number;
        break;
      case opcode:
        out_ << static_cast<Op>(low_word);
        break;
      case enumerant:
        out_.enumerant(static_cast<OperandKind>(arg.detail), low_word);
        break;
      case extension:
        out_ << grammar::name(static_cast<Extension>(low_word));
        break;
      case stages:
        write_stages(Stages::from_bits(low_word));
        break;
      case operand_name:
      case string_operand:
        write_operand(arg);
        break;
      case capabilities:
        write_list(arg.entry().capabilities());
        break;
      case extensions:
        write_list(arg.entry().extensions());
        break;
      case grouped:
        out_.grouped(static_cast<int64_t>(arg.number));
        break;
      case remedies:
        device::describe_remedies(arg.remedies(), out_);
        break;
    }
  }

  void write_signed(uint64_t bits) const {
    const bool negative = static_cast<int64_t>(bits) < 0;
    out_ << (negative ? "-" : "") << (negative ? -bits : bits);
  }

  void write_stages(Stages stages) const {
    const auto count = static_cast<size_t>(std::popcount(stages.bits()));
    for (size_t position = 0; position < count; ++position) {
      out_.separator(position, count);
      write_item(stages.first());
      stages = stages - stages.first();
    }
  }

  template <class T>
  void write_list(std::span<const T> items) const {
    for (size_t position = 0; position < items.size(); ++position) {
      out_.separator(position, items.size());
      write_item(items[position]);
    }
  }

  void write_item(Extension extension) const { out_ << grammar::name(extension); }
  template <class Enum>
  void write_item(Enum value) const {
    out_.enumerant(kind_of(value), raw(value));
  }

  void write_instruction_name(Inst inst) const {
    const grammar::Entry* extended =
        grammar::table(module_.instruction_set(inst)).find(inst.word(4));
    if (extended != nullptr) {
      out_ << extended->name();
      return;
    }
    out_ << inst.opcode;
    if (inst.is(Op::SpecConstantOp)) out_ << " " << static_cast<Op>(inst.word(3));
  }

  void write_operand(const Arg& arg) const {
    const Inst inst = inst_at(InstIndex{static_cast<uint32_t>(arg.number)});
    uint32_t word = arg.detail & 0xFFFF;
    // A check saw an OpSpecConstantOp as the instruction it wraps, which is one word shorter.
    if (raw(inst.opcode) != arg.detail >> 16 && word > 2) ++word;
    if (arg.kind == Arg::Kind::string_operand) {
      const std::span<const uint32_t> words = inst.words(word);
      out_.quoted(literal_string(words.first(std::min<size_t>(words.size(), kMostWordsRead))));
    } else {
      write_operand_name(inst, word);
    }
  }

  void write_operand_name(Inst inst, uint32_t word) const {
    OperandReader reader = module_.operands(inst);
    Operand operand{};
    for (bool more = word <= kMostWordsRead; more && operand.word + operand.word_count <= word;)
      more = reader.next(operand);
    const grammar::OperandSpec* spec = operand.word <= word ? operand.spec : nullptr;
    if (spec != nullptr && spec->kind == OperandKind::IdResultType) {
      out_ << "the result type";
    } else if (spec != nullptr && spec->quantifier != grammar::Quantifier::repeated &&
               spec->name()[0] != '\0') {
      out_ << "operand '" << spec->name() << "'";
    } else {
      out_ << "the operand at word " << word;
    }
  }

  const Module& module_;
  const MessageSink& sink_;
  TextWriter out_;
};

}  // namespace

MessageSink sink_into(Vec<char>& text) {
  return {&text, [](void* to, std::string_view piece) {
            for (const char letter : piece) static_cast<Vec<char>*>(to)->push(letter);
          }};
}

void render_message(const Module& module, const Diagnostic& diagnostic, const MessageSink& sink) {
  render_causes(module, diagnostic, sink);
  Renderer(module, sink).render(diagnostic);
}

std::optional<MemberOf> first_member_of(const Module& module, const Diagnostic& diagnostic) {
  std::string_view rest = diagnostic.rule->message;
  const size_t gap = rest.find("{m");
  if (gap == std::string_view::npos) return {};
  rest.remove_prefix(gap);
  return member_at(module, diagnostic, rest);
}

void render_member(const Module& module, Id structure, uint32_t index, const MessageSink& sink) {
  const TextWriter out(sink);
  out << index << " (";
  if (sink.member_name != nullptr) {
    if (const std::string_view name = sink.member_name(sink.user, raw(structure), index);
        !name.empty()) {
      out.quoted(name);
      out << ": ";
    }
  }
  describe_type(module.member(module.type(structure), index), out);
  out << ")";
}

}  // namespace spvet
