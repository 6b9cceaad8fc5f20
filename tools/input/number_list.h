// Reads a module written as numbers: words or bytes, hex or decimal, bare or in an array.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/text/assembler.h"

namespace spvet::input {

struct NumberList {
  std::string bytes;
  // Nothing but hex numbers, blanks and commas, which spirv-val takes too.
  bool is_bare_hex = true;
  std::optional<text::SyntaxError> error;
};

// Null unless a list in the text starts with the magic number.
std::optional<NumberList> read_number_list(std::string_view text);

}  // namespace spvet::input
