#include "engine/text/explainer.h"

#include "engine/diagnostics/message.h"

namespace spvet::text {
namespace {

constexpr size_t kLongestInstruction = 240;

}  // namespace

std::string Explainer::message(const Diagnostic& diagnostic) const {
  struct Draft {
    const Disassembler& names;
    std::string text;
  } draft{disassembler_, {}};
  const MessageSink sink{
      .user = &draft,
      .write = [](void* user, std::string_view text) { static_cast<Draft*>(user)->text += text; },
      .write_id =
          [](void* user, uint32_t id) {
            auto& self = *static_cast<Draft*>(user);
            self.text += self.names.name(id);
          }};
  render_message(module_, diagnostic, sink);
  return std::move(draft.text);
}

std::string Explainer::instruction(InstIndex index) const {
  std::string text = disassembler_.instruction(raw(index));
  if (text.size() > kLongestInstruction) text.replace(kLongestInstruction, text.size(), " ...");
  for (char& character : text) {
    if (character < ' ' || character > '~') character = '?';
  }
  return text;
}

std::string Explainer::function_name(InstIndex index) const {
  const FunctionIndex function = module_.function_containing(index);
  if (function == FunctionIndex::none) return {};
  return disassembler_.name(raw(module_.functions[function].id));
}

}  // namespace spvet::text
