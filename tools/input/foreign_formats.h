// Names the things that get mistaken for a module.
#pragma once

#include <string_view>

namespace spvet::input {

struct Foreign {
  const char* name;
  const char* help;
};

// By its first bytes. Null if they are none that is known.
const Foreign* find_by_signature(std::string_view content);

bool looks_like_text(std::string_view content);
// For text that is neither assembly nor a list of numbers.
const Foreign& classify_text(std::string_view text);

}  // namespace spvet::input
