// The binary interface of SPIRV-Tools. Callers keep using that project's own headers; these types
// only have to match them in layout, and in name where that is part of a C++ symbol.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "engine/base/compiler.h"

#define SPVET_EXPORT extern "C" SPVET_EXPORTED

enum class spv_result_t : int32_t {
  success = 0,
  internal = -1,
  out_of_memory = -2,
  invalid_pointer = -3,
  invalid_binary = -4,
  invalid_text = -5,
  invalid_table = -6,
  invalid_value = -7,
  invalid_diagnostic = -8,
  invalid_lookup = -9,
  invalid_id = -10,
  invalid_cfg = -11,
  invalid_layout = -12,
  invalid_capability = -13,
  invalid_data = -14,
  missing_extension = -15,
  wrong_version = -16,
};

enum class spv_target_env : uint32_t {};
enum class spv_message_level_t : uint32_t { fatal, internal_error, error };
enum class spv_endianness_t : uint32_t { little, big };

// Either library may have made these two. validation/objects.h reads them.
struct spv_context_t;
struct spv_validator_options_t;

struct spv_position_t {
  size_t line;
  size_t column;
  size_t index;
};

struct spv_diagnostic_t {
  spv_position_t position;
  char* text;
  bool is_text_source;
};

struct spv_parsed_header_t {
  uint32_t magic;
  uint32_t version;
  uint32_t generator;
  uint32_t bound;
  uint32_t reserved;
};

struct spv_parsed_operand_t {
  uint16_t offset;
  uint16_t word_count;
  uint32_t type;
  uint32_t number_kind;
  uint32_t number_width;
  uint32_t float_encoding;
};

struct spv_parsed_instruction_t {
  const uint32_t* words;
  uint16_t word_count;
  uint16_t opcode;
  uint32_t extended_set;
  uint32_t type_id;
  uint32_t result_id;
  const spv_parsed_operand_t* operands;
  uint16_t operand_count;
};

namespace spvet::compat {

using Context = spv_context_t;
using Endianness = spv_endianness_t;
using Environment = spv_target_env;
using Message = spv_diagnostic_t;
using MessageLevel = spv_message_level_t;
using ParsedHeader = spv_parsed_header_t;
using ParsedInstruction = spv_parsed_instruction_t;
using ParsedOperand = spv_parsed_operand_t;
using Position = spv_position_t;
using Result = spv_result_t;
using ValidatorOptions = spv_validator_options_t;

// These two and a Message come from `new`, and their arrays from `new[]`, so that either library
// can destroy what the other made.
struct Binary {
  const uint32_t* code;
  size_t word_count;
};

struct Text {
  const char* characters;
  size_t length;
};

using Consumer =
    std::function<void(MessageLevel, const char* source, const Position&, const char* text)>;
using HeaderCallback = Result(void* user, Endianness, uint32_t magic, uint32_t version,
                              uint32_t generator, uint32_t bound, uint32_t reserved);
using InstructionCallback = Result(void* user, const ParsedInstruction*);

// Those that the C++ classes call.
SPVET_EXPORT Context* spvContextCreate(Environment environment);
SPVET_EXPORT void spvContextDestroy(Context* context);
SPVET_EXPORT void spvDiagnosticDestroy(Message* message);
SPVET_EXPORT void spvBinaryDestroy(Binary* binary);
SPVET_EXPORT void spvTextDestroy(Text* text);
SPVET_EXPORT Result spvTextToBinaryWithOptions(const Context* context, const char* source,
                                               size_t length, uint32_t options, Binary** binary,
                                               Message** message);
SPVET_EXPORT Result spvBinaryToText(const Context* context, const uint32_t* words,
                                    size_t word_count, uint32_t options, Text** text,
                                    Message** message);
SPVET_EXPORT Result spvBinaryParse(const Context* context, void* user, const uint32_t* words,
                                   size_t word_count, HeaderCallback* on_header,
                                   InstructionCallback* on_instruction, Message** message);
SPVET_EXPORT Result spvValidateBinary(const Context* context, const uint32_t* words,
                                      size_t word_count, Message** message);
SPVET_EXPORT Result spvValidateWithOptions(const Context* context, const ValidatorOptions* options,
                                           const Binary* binary, Message** message);

}  // namespace spvet::compat
