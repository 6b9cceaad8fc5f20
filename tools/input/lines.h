// Text as editors save it.
#pragma once

#include <string_view>
#include <vector>

#include "engine/text/line_ends.h"

namespace spvet::input {

inline std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

// Without their ends.
inline std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = without_byte_order_mark(text); !rest.empty();)
    lines.push_back(text::take_line(rest));
  return lines;
}

}  // namespace spvet::input
