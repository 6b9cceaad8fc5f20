#include "engine/text/explainer.h"

#include "engine/diagnostics/message.h"

namespace spvet::text {
namespace {

constexpr size_t kLongestInstruction = 240;

}  // namespace

struct Explainer::Draft {
  const Explainer& explainer;
  std::string text;

  void append(std::string_view piece) { text += piece; }
  void write_id(uint32_t id) { text += explainer.name(Id{id}); }
  std::string_view member_name(uint32_t structure, uint32_t index) const {
    return explainer.member_name(structure, index);
  }
};

Explainer::Explainer(const Module& module, IdStyle style, std::span<const IdName> names)
    : module_(module), disassembler_(module.words, style, names) {
  if (style == IdStyle::raw || !module.uses(Op::MemberName)) return;
  for (const InstIndex index : module.all_insts()) {
    if (module.insts.opcode[index] != Op::MemberName) continue;
    const Inst inst = module.inst(index);
    member_names_.try_emplace({inst.word(1), inst.word(2)}, inst.string(3));
  }
}

std::string Explainer::message(const Diagnostic& diagnostic) const {
  Draft draft{*this};
  render_message(module_, diagnostic, sink_into(draft));
  return std::move(draft.text);
}

std::string Explainer::member(Id structure, uint32_t index) const {
  Draft draft{*this};
  render_member(module_, structure, index, sink_into(draft));
  return std::move(draft.text);
}

std::string_view Explainer::member_name(uint32_t structure, uint32_t index) const {
  const auto found = member_names_.find({structure, index});
  return found == member_names_.end() ? std::string_view() : found->second;
}

std::string Explainer::instruction(InstIndex index) const {
  if (const auto known = shortened_.find(index); known != shortened_.end()) return known->second;
  std::string text = disassembler_.instruction(raw(index));
  const bool is_long = text.size() > kLongestInstruction;
  if (is_long) text = text.substr(0, kLongestInstruction) + " ...";
  for (char& character : text) {
    if (character < ' ' || character > '~') character = '?';
  }
  if (is_long) shortened_.emplace(index, text);
  return text;
}

std::string Explainer::function_name(InstIndex index) const {
  const FunctionIndex function = module_.function_containing(index);
  if (function == FunctionIndex::none) return {};
  return disassembler_.name(raw(module_.functions[function].id));
}

}  // namespace spvet::text
