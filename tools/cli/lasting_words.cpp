#include "tools/cli/lasting_words.h"

#include <utility>

#include "engine/diagnostics/id_spelling.h"
#include "engine/diagnostics/text_writer.h"

namespace spvet::cli {
namespace {

constexpr std::string_view kNameless = "?";
constexpr std::string_view kIdCharacters = "0123456789_";

constexpr Decoration kTellingDecorations[] = {Decoration::BuiltIn,   Decoration::DescriptorSet,
                                              Decoration::Binding,   Decoration::Location,
                                              Decoration::Component, Decoration::SpecId};

}  // namespace

std::string_view without_id(std::string_view name) {
  const size_t last = name.find_last_not_of(kIdCharacters);
  return last == std::string_view::npos ? kNameless : name.substr(0, name.find('_', last));
}

struct LastingWords::Draft {
  const LastingWords& words;
  bool has_tables;  // the decoder may have stopped before the constants and decorations
  std::string text;

  void append(std::string_view piece) { text += piece; }
  void write_id(uint32_t id) { words.write_id(Id{id}, *this); }
  std::string_view member_name(uint32_t structure, uint32_t index) const {
    return words.explainer_.member_name(structure, index);
  }
};

LastingWords::LastingWords(const Module& module, const text::Explainer& explainer,
                           std::span<const text::IdName> assembly_names)
    : module_(module), explainer_(explainer) {
  const auto give = [this](Id id, std::string_view name) {
    // Translators call an id `_12`.
    if (name.size() <= kLongestIdName && without_id(name) != kNameless)
      names_.try_emplace(id, name);
  };
  for (const InstIndex index : module.all_insts()) {
    const Inst inst = module.inst(index);
    if (inst.is(Op::Name)) give(inst.id(1), inst.string(2));
  }
  for (const EntryPoint& entry : module.entry_points) {
    const Inst inst = module.inst(entry.inst);
    give(inst.id(2), inst.string(entry.name_word));
  }
  for (const text::IdName& one : assembly_names) {
    if (module.opcode_of(Id{one.id}) != Op::Constant) give(Id{one.id}, without_id(one.name));
  }
}

void LastingWords::write_id(Id id, Draft& draft) const {
  if (const auto named = names_.find(id); named != names_.end()) {
    for (const char letter : named->second) draft.text += is_name_character(letter) ? letter : '_';
    return;
  }
  if (!draft.has_tables) {
    draft.text += kNameless;
    return;
  }
  const MessageSink sink = sink_into(draft);
  const TextWriter out(sink);
  const size_t start = draft.text.size();
  if (module_.opcode_of(id) == Op::Constant) {
    if (const std::optional<uint64_t> value = module_.constant_value(id)) out << "(" << *value;
  }
  for (const Decoration kind : kTellingDecorations) {
    const Decorated* found = module_.find_decoration(id, kind);
    if (found == nullptr) continue;
    out << (draft.text.size() == start ? "(" : " ");
    if (kind == Decoration::BuiltIn) {
      out.enumerant(OperandKind::BuiltIn, found->value);
    } else {
      out.enumerant(OperandKind::Decoration, raw(kind));
      out << " " << found->value;
    }
  }
  out << (draft.text.size() == start ? kNameless : ")");
}

Wording LastingWords::of(const Diagnostic& diagnostic) const {
  Draft draft{*this, diagnostic.rule->group != Group::essential};
  const MessageSink sink = sink_into(draft);
  const TextWriter out(sink);
  render_message(module_, diagnostic, sink);
  Wording wording{.message = std::exchange(draft.text, {})};
  // A device's finding lies at the first of all instructions that have the need.
  if (diagnostic.inst == kWholeModule || raw(diagnostic.inst) >= module_.insts.rows ||
      diagnostic.device != Diagnostic::kEveryDevice) {
    return wording;
  }
  const Inst inst = module_.inst(diagnostic.inst);
  if (names_.contains(module_.result(inst)) || inst.is(Op::Variable))
    out << module_.result(inst) << " = ";
  out << inst.opcode;
  if (inst.is(Op::Decorate, Op::MemberDecorate, Op::Store)) out << " " << inst.id(1);
  wording.at = std::exchange(draft.text, {});
  const FunctionIndex function = module_.function_containing(diagnostic.inst);
  if (function != FunctionIndex::none) write_id(module_.functions[function].id, draft);
  wording.function = std::move(draft.text);
  return wording;
}

}  // namespace spvet::cli
