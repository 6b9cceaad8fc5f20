// Finds what happened to a binary module on its way, which the validator sees only as broken words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spvet::input {

struct Damage {
  std::string message;
  const char* help;
  // If so, the validator's first error is still worth reading.
  bool is_framed = false;
};

// For an invalid module that starts with the magic number.
std::optional<Damage> find_damage(std::string_view module);

}  // namespace spvet::input
