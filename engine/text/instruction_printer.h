// Writes one instruction as assembly text.
#pragma once

#include <string>

#include "engine/text/friendly_names.h"
#include "engine/text/instruction_list.h"
#include "engine/text/layout.h"

namespace spvet::text {

struct PrintedInstruction {
  std::string result;  // "%name", or empty
  std::string body;    // the opcode and operands; raw words from where the grammar stops fitting
  std::string fault;   // why it stops fitting, or empty
  bool is_unknown = false;  // the fault is an opcode or an enumerant that the grammar lacks
};

PrintedInstruction print_instruction(const Instruction& instruction, const FriendlyNames& names,
                                     const Layout& layout = {});

}  // namespace spvet::text
