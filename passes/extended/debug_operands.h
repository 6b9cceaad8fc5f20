// What the operands of OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo may name. The two
// sets agree on the numbers of the instructions they share, and may refer to each other.
#pragma once

#include <cstdint>

#include "passes/extended/sets.h"

namespace spvet::extended {

enum class DebugOperand : uint8_t {
  any,
  // A literal in OpenCL's set, and a 32-bit unsigned OpConstant in the shader set.
  number,

  // Those that a definition's kind decides.
  string,
  constant,
  constant_or_none,
  source,
  unit,
  scope,
  type,
  type_or_parameter,
  return_type,
  basic_type,
  vector_type,
  function_type,
  composite,
  member,
  composite_part,
  template_target,
  template_parameter,
  declaration,
  function,
  code,
  code_or_none,
  inlined_at,
  local_variable,
  storage,
  global_storage,
  expression,
  operation,
  macro,
  file,

  // Those that its type or value decides too.
  array_length,
  value_index,
  integer,
  boolean,
  enum_size,
  dimension,
  base_class,
};

// Null if the operand fits; else what it should have been.
const char* debug_operand_mismatch(const Module& module, InstructionSet set, Id id,
                                   DebugOperand wanted);

inline bool is_debug_instruction(const Module& module, Inst inst, ShaderDebugInfo instruction) {
  return inst.as<ShaderDebugInfo>(kNumberWord) == instruction &&
         is_one_of(module.instruction_set(inst), InstructionSet::ShaderDebugInfo,
                   InstructionSet::OpenClDebugInfo);
}

// The value of a `number` operand.
inline uint32_t debug_number(const Module& module, Inst inst, uint32_t word) {
  return module.imported_set(inst.id(kSetWord)) == InstructionSet::ShaderDebugInfo
             ? constant_word(module, inst.id(word))
             : inst.word(word);
}

}  // namespace spvet::extended
