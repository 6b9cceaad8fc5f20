// The binary interface of SPIRV-Tools' validator. Callers keep using that project's own header;
// these types only have to match it in layout.
#pragma once

#include <cstddef>
#include <cstdint>

#include "engine/base/compiler.h"
#include "engine/options.h"

#define SPVET_EXPORT extern "C" SPVET_EXPORTED

namespace spvet::compat {

enum class Result : int32_t {
  success = 0,
  out_of_memory = -2,
  invalid_pointer = -3,
  invalid_binary = -4,
  invalid_table = -6,
  invalid_value = -7,
  invalid_diagnostic = -8,
  invalid_id = -10,
  invalid_cfg = -11,
  invalid_layout = -12,
  invalid_capability = -13,
  invalid_data = -14,
  missing_extension = -15,
  wrong_version = -16,
};

struct Context {
  const Target* target;
};

struct ValidatorOptions {
  Options choices;  // but for the target, which is the context's
  bool friendly_names = true;
};

struct Binary {
  const uint32_t* code;
  size_t word_count;
};

struct Position {
  size_t line;
  size_t column;
  size_t index;
};

struct Message {
  Position position;
  char* text;
  bool is_text_source;
};

SPVET_EXPORT Message* spvDiagnosticCreate(const Position* position, const char* text);

}  // namespace spvet::compat
