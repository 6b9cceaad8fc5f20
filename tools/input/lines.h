// Text as editors save it.
#pragma once

#include <string_view>
#include <vector>

#include "engine/text/line_ends.h"

namespace spvet::input {

// Without their ends.
inline std::vector<std::string_view> lines_of(std::string_view content) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = text::without_byte_order_mark(content); !rest.empty();)
    lines.push_back(text::take_line(rest));
  return lines;
}

}  // namespace spvet::input
