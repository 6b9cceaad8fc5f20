#include "engine/text/source_files.h"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <utility>

#include "engine/text/line_ends.h"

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

// Leaves room for numbers that count past 32 bits.
uint64_t key_of(uint32_t file, uint32_t number) { return uint64_t{file} << 34 | number; }

std::string_view without_line_end(std::string_view line) {
  if (line.ends_with('\n')) line.remove_suffix(1);
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

}  // namespace

uint32_t SourceFiles::add(std::string_view name) {
  const auto [row, is_new] = numbers_.try_emplace(name, files_.size());
  if (is_new) files_.push_back({name});
  return row->second;
}

void SourceFiles::set_text(uint32_t file, std::string text) {
  if (std::exchange(files_[file].has_text, true)) return;
  std::string_view rest = without_byte_order_mark(texts_.emplace_back(std::move(text)));
  uint64_t key = key_of(file, 1);
  size_t first_line = line_starts_.size();
  while (!rest.empty()) {
    const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (const std::optional<LineDirective> directive = read_directive(without_line_end(line))) {
      add_run(key, first_line);
      if (!directive->file.empty()) file = add(directive->file);
      key = key_of(file, directive->number);
      first_line = line_starts_.size() + 1;
    }
    line_starts_.push_back(line.data());
  }
  add_run(key, first_line);
  line_starts_.push_back(rest.data());
}

// The last wins, since glslang puts comments and a `#line 1` above the real text.
void SourceFiles::add_run(uint64_t key, size_t first_line) {
  const uint64_t end = key + (line_starts_.size() - first_line);
  if (end == key) return;
  const auto after = runs_.upper_bound(end);
  if (after != runs_.begin()) {
    const auto [start, cut] = *std::prev(after);
    if (cut.end > end) runs_[end] = {cut.end, cut.first_line + (end - start)};
  }
  runs_.erase(runs_.lower_bound(key), runs_.lower_bound(end));
  runs_[key] = {end, first_line};
}

std::optional<std::string_view> SourceFiles::line(uint32_t file, uint32_t number) const {
  const uint64_t key = key_of(file, number);
  const auto after = runs_.upper_bound(key);
  if (after == runs_.begin()) return std::nullopt;
  const auto [start, run] = *std::prev(after);
  if (key >= run.end) return std::nullopt;
  const size_t row = run.first_line + (key - start);
  return without_line_end({line_starts_[row], line_starts_[row + 1]});
}

}  // namespace spvet::text
