// Hands a module's instructions to callbacks, split into operands.
#pragma once

#include <optional>
#include <span>

#include "engine/text/assembler.h"
#include "library/compat/validation/failure.h"

namespace spvet::compat {

struct ParseCallbacks {
  void* user = nullptr;
  HeaderCallback* on_header = nullptr;
  InstructionCallback* on_instruction = nullptr;
};

// What to do with an instruction whose opcode or enumerant the grammar lacks.
enum class Unknown : bool { refuse, skip };

// A callback that stops it gives a failure with no text.
std::optional<Failure> parse(std::span<const uint32_t> words, const ParseCallbacks& callbacks = {},
                             Unknown unknown = Unknown::refuse);

inline Result result_of(const text::SyntaxError& error) {
  return error.is_unknown_instruction ? Result::invalid_lookup : Result::invalid_text;
}

}  // namespace spvet::compat
