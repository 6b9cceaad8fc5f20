// Hands a module's instructions to callbacks, split into operands.
#pragma once

#include <optional>
#include <span>

#include "engine/text/assembler.h"
#include "engine/text/disassembler.h"
#include "library/compat/validation/failure.h"

namespace spvet::compat {

struct ParseCallbacks {
  void* user = nullptr;
  HeaderCallback* on_header = nullptr;
  InstructionCallback* on_instruction = nullptr;
};

// A callback that stops it gives a failure with no text.
std::optional<Failure> parse(std::span<const uint32_t> words, const ParseCallbacks& callbacks = {});

// Why SPIRV-Tools would not give this disassembly of the words, if it would not.
std::optional<Failure> failure_of(std::span<const uint32_t> words,
                                  const text::Disassembly& disassembly, bool takes_unknown_opcodes);

inline Result result_of(const text::SyntaxError& error) {
  return error.is_unknown_instruction ? Result::invalid_lookup : Result::invalid_text;
}

}  // namespace spvet::compat
