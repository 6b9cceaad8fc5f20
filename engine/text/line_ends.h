// Text as editors save it: a byte-order mark may come first, and lines end with LF, CRLF or a CR
// alone.
#pragma once

#include <algorithm>
#include <string_view>

namespace spvet::text {

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

constexpr bool is_line_break(char c) { return c == '\n' || c == '\r'; }

// Whether the next line starts after the byte at `at`.
constexpr bool ends_line(std::string_view text, size_t at) {
  return is_line_break(text[at]) && !text.substr(at).starts_with("\r\n");
}

// Removes the first line, and returns it without its end.
constexpr std::string_view take_line(std::string_view& text) {
  const std::string_view line(text.begin(), std::find_if(text.begin(), text.end(), is_line_break));
  text.remove_prefix(line.size());
  if (!text.empty()) text.remove_prefix(ends_line(text, 0) ? 1 : 2);
  return line;
}

}  // namespace spvet::text
