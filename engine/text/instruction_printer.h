// Writes one instruction as assembly text.
#pragma once

#include <string>

#include "engine/text/friendly_names.h"
#include "engine/text/instruction_list.h"

namespace spvet::text {

struct PrintedInstruction {
  std::string result;  // "%name = ", or empty
  std::string body;    // the opcode and operands; raw words from where the grammar stops fitting
  std::string fault;   // why it stops fitting, or empty
};

PrintedInstruction print_instruction(const Instruction& instruction, const FriendlyNames& names);

}  // namespace spvet::text
