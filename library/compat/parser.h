// Hands a module's instructions to callbacks, split into operands.
#pragma once

#include <optional>
#include <span>

#include "library/compat/validation/failure.h"

namespace spvet::compat {

struct ParseCallbacks {
  void* user = nullptr;
  HeaderCallback* on_header = nullptr;
  InstructionCallback* on_instruction = nullptr;
};

// A callback that stops it gives a failure with no text.
std::optional<Failure> parse(std::span<const uint32_t> words, const ParseCallbacks& callbacks = {});

}  // namespace spvet::compat
