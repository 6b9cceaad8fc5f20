#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace spvet::bench {

template <class... Args>
void append(std::string& text, std::string_view format, const Args&... args) {
  text += fmt::vformat(format, fmt::make_format_args(args...));
  text += '\n';
}

// Appends the text once for each {0} below `count`. {1} is the next number, and {2} is 16 times
// {0}.
inline void repeat(std::string& text, uint32_t count, std::string_view format) {
  for (uint32_t index = 0; index < count; ++index)
    append(text, format, index, index + 1, index * 16);
}

// The same, counting down.
inline void repeat_down(std::string& text, uint32_t count, std::string_view format) {
  for (uint32_t index = count; index-- > 0;) append(text, format, index, index + 1);
}

}  // namespace spvet::bench
