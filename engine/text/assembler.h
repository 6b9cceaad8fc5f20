// Turns SPIR-V assembly text into a module.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/target.h"
#include "engine/text/id_name.h"

namespace spvet::text {

struct AssemblyOptions {
  Target target;  // gives the version in the header
  bool preserve_numeric_ids = false;
  bool keep_names = false;
};

// Lines and columns count from 1.
struct SyntaxError {
  uint32_t line = 0;
  uint32_t column = 0;
  std::string message;
  bool is_unknown_instruction = false;
};

struct Assembly {
  std::vector<uint32_t> words;
  std::vector<uint32_t> instruction_lines;  // the line on which each instruction starts
  std::optional<SyntaxError> error;         // if set, the other fields are empty
  std::vector<IdName> names;                // with `keep_names`: how the text spells each id
};

// The minor version in a `; Version: 1.N` comment above the first instruction.
std::optional<uint8_t> stated_version(std::string_view source);

Assembly assemble(std::string_view source, const AssemblyOptions& options = {});

}  // namespace spvet::text
