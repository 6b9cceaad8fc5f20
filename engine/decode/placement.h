// Where each opcode may stand in a module.
#pragma once

#include <cstdint>

#include "engine/module/module.h"

namespace spvet::decoding {

// What the decoder does with an opcode, once it has indexed it.
enum class Role : uint8_t {
  ordinary,     // stands in a block, and needs no attention there
  declaration,  // stands in its section only
  type,         // a declaration that the type table needs
  line,
  undef,
  variable,
  extended,
  function,
  parameter,
  function_end,
  label,
  terminator,
  call,
  sampled_image,
  graph,
};

struct alignas(8) Placement {
  Section section = Section::functions;  // the first one where it may stand
  Role role = Role::ordinary;
  // Each 0 or 1, for the first pass to add without a branch.
  uint8_t starts_block = 0;
  uint8_t is_landmark[2] = {};  // before the first function, and from it on
};

struct PlacementTable {
  Placement of_opcode[kOpcodeLimit];
};

extern const PlacementTable kPlacements;

// Only for opcodes of the grammar.
inline Placement placement(Op opcode) { return kPlacements.of_opcode[raw(opcode)]; }

const char* describe(Section section);

}  // namespace spvet::decoding
