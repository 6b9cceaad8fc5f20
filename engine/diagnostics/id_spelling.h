// What the name of an id may be, in assembly text and in messages.
#pragma once

#include <cstddef>

namespace spvet {

// An id with a longer name appears by number.
inline constexpr size_t kLongestIdName = 256;

constexpr bool is_name_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

}  // namespace spvet
