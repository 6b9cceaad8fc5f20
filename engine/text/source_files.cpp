#include "engine/text/source_files.h"

#include <algorithm>
#include <charconv>

#include "engine/text/lexer.h"

namespace spvet::text {
namespace {

struct LineDirective {
  uint32_t number = 0;
  std::string_view file;  // empty for the same one
};

bool skip(std::string_view& text, std::string_view wanted) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
  if (!text.starts_with(wanted)) return false;
  text.remove_prefix(wanted.size());
  return true;
}

std::optional<LineDirective> read_directive(std::string_view line) {
  if (!skip(line, "#") || !skip(line, "line")) return {};
  skip(line, "");
  LineDirective directive;
  const auto [end, error] =
      std::from_chars(line.data(), line.data() + line.size(), directive.number);
  if (error != std::errc()) return {};
  line.remove_prefix(end - line.data());
  if (skip(line, "\"")) directive.file = line.substr(0, line.find('"'));
  return directive;
}

}  // namespace

uint32_t SourceFiles::add(std::string_view name) {
  const auto [row, is_new] = numbers_.try_emplace(name, files_.size());
  if (is_new) files_.push_back({name});
  return row->second;
}

void SourceFiles::set_text(uint32_t file, std::string text) {
  if (std::exchange(files_[file].has_text, true)) return;
  std::string_view rest = texts_.emplace_back(std::move(text));
  if (rest.starts_with(kByteOrderMark)) rest.remove_prefix(kByteOrderMark.size());
  for (uint32_t number = 1; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (const std::optional<LineDirective> directive = read_directive(line)) {
      number = directive->number;
      if (!directive->file.empty()) file = add(directive->file);
    } else {
      // The last wins, since glslang puts comments and a `#line 1` above the real text.
      lines_[{file, number++}] = line;
    }
  }
}

std::optional<std::string_view> SourceFiles::line(uint32_t file, uint32_t number) const {
  const auto found = lines_.find({file, number});
  return found == lines_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace spvet::text
