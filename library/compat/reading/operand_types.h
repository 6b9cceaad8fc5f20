// The numbers that SPIRV-Tools' parser gives to kinds of operand and to extended sets.
#pragma once

#include <cstdint>

#include "engine/grammar/operand_reader.h"
#include "engine/text/number_type.h"
#include "library/compat/api.h"

namespace spvet::compat {

// `literal_type` is that of the instruction's numbers, where their type decides their form.
ParsedOperand parsed_operand(const Operand& operand, const text::NumberType& literal_type);
uint32_t extended_set_number(InstructionSet set);

// Of a spv_operand_type_t.
bool is_concrete(uint32_t type);
bool is_concrete_mask(uint32_t type);

}  // namespace spvet::compat
