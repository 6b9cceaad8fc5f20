// Finds the module in a file, whichever form it has.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/diagnostics/rule.h"
#include "engine/target.h"
#include "engine/text/assembler.h"

namespace spvet::input {

// What the file's reader expects. A driver loads nothing but binary.
enum class Audience : uint8_t { anyone, driver };

struct Problem {
  const Rule* rule;
  std::string message;
  std::string help;   // empty for the rule's own
  uint32_t line = 0;  // both from 1; 0 if it concerns the whole file
  uint32_t column = 0;
};

struct Arrival {
  std::optional<Problem> error;  // if set, there is no module
  std::optional<Problem> warning;
  std::string module;       // the binary form
  text::Assembly assembly;  // of assembly text: its lines and names
};

// Whether the content is for the validator as it stands: empty, or led by the magic number.
bool is_binary(std::string_view content);

// For all other content. Assembly that states no version gets the target's.
Arrival read_arrival(std::string_view content, Audience audience, const Target& target);

}  // namespace spvet::input
