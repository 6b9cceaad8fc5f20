#include "tools/input/arrival.h"

#include <cstring>

#include "engine/grammar/grammar.h"
#include "engine/text/lexer.h"
#include "engine/text/number_formatter.h"
#include "tools/input/embedded.h"
#include "tools/input/foreign_formats.h"
#include "tools/input/lines.h"
#include "tools/input/number_list.h"
#include "tools/input/rules.h"

namespace spvet::input {
namespace {

Arrival refused(Problem problem) { return {.error = std::move(problem)}; }

Arrival not_binary(const std::string& held, const char* help) {
  return refused(
      {&rule::magic_number, "the file holds " + held + ", not a binary SPIR-V module", help});
}

bool is_assembly(std::string_view text) {
  const text::Lexer lexer(text);
  if (lexer.peek().is_end()) return text.starts_with("; SPIR-V");
  return lexer.at_instruction_end();
}

Arrival read_assembly(std::string_view text, Target target) {
  target.spirv_version = text::stated_version(text).value_or(target.spirv_version);
  Arrival arrival{.assembly = text::assemble(text, {.target = target, .keep_names = true})};
  if (const auto& error = arrival.assembly.error) {
    return refused({&rule::assembly_syntax, "the text does not assemble: " + error->message, "",
                    error->line, error->column});
  }
  const std::vector<uint32_t> words = std::move(arrival.assembly.words);
  arrival.module.assign(reinterpret_cast<const char*>(words.data()),
                        words.size() * sizeof words[0]);
  return arrival;
}

Arrival read_numbers(NumberList list, Audience audience) {
  if (audience == Audience::driver && !list.is_bare_hex) {
    return not_binary("a module as text, in a C array or a list of numbers",
                      "Write the compiler's binary output to it. Under another name, such as "
                      "*.inc, spvet checks the text.");
  }
  if (list.error) {
    return refused({&rule::number_list_syntax,
                    "the list of numbers cannot be read: " + list.error->message, "",
                    list.error->line, list.error->column});
  }
  Arrival arrival{.module = std::move(list.bytes)};
  if (audience == Audience::driver) arrival.warning = {&rule::hex_text, rule::hex_text.message};
  return arrival;
}

Arrival unrecognized(std::string_view content) {
  uint32_t first = 0;
  if (content.size() < sizeof first) return {.module = std::string(content)};
  std::memcpy(&first, content.data(), sizeof first);
  return refused({&rule::magic_number, "the input starts with " + text::format_hex_word(first) +
                                           "; a SPIR-V module starts with 0x07230203"});
}

Arrival read_whole(std::string_view content, Audience audience, const Target& target) {
  if (const Foreign* format = find_by_signature(content))
    return not_binary(format->name, format->help);

  std::string_view text = text::without_byte_order_mark(content);
  if (text.ends_with('\0')) text.remove_suffix(1);
  if (!looks_like_text(text)) return unrecognized(content);

  if (is_assembly(text)) {
    if (audience == Audience::anyone) return read_assembly(text, target);
    return not_binary("SPIR-V assembly text",
                      "Assemble it with `spvet as`. Named *.spvasm, it is checked as it stands.");
  }
  if (std::optional<NumberList> list = read_number_list(text)) {
    list->is_bare_hex &= text.data() == content.data();
    return read_numbers(std::move(*list), audience);
  }
  const Foreign& kind = classify_text(text);
  return not_binary(kind.name, kind.help);
}

}  // namespace

bool is_binary(std::string_view content) {
  return content.empty() || content.starts_with("\x03\x02\x23\x07") ||
         content.starts_with("\x07\x23\x02\x03");
}

Arrival read_arrival(std::string_view content, Audience audience, const Target& target) {
  Arrival arrival = read_whole(content, audience, target);
  if (!arrival.error) return arrival;
  const std::vector<std::string_view> within = find_embedded_modules(content);
  if (within.empty()) return arrival;
  arrival.error->message +=
      "; SPIR-V lies within it, from byte " + std::to_string(within[0].data() - content.data());
  arrival.error->help = "Pass --embedded to check the modules inside it.";
  return arrival;
}

}  // namespace spvet::input
