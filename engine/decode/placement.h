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
  function,
  parameter,
  function_end,
  call,
  graph,
  extended,
  label,
  terminator,
};

struct Placement {
  Section section = Section::functions;  // the first one where it may stand
  Role role = Role::ordinary;
};

// Among the globals, rows number the types. After them, they number the blocks.
enum class Phase : uint8_t { globals, functions };

// Whether a later step of the decoder must look at an instruction.
constexpr bool is_landmark(Phase phase, Role role) {
  return phase == Phase::globals ? is_one_of(role, Role::type, Role::variable, Role::extended)
                                 : !is_one_of(role, Role::ordinary, Role::undef, Role::variable);
}

// How the first pass treats a common opcode of the sections before the globals.
struct PreambleRecipe {
  uint16_t too_few_words;  // the highest number for any other opcode, and for one with a result
  uint16_t section;
};

// One addition counts rows in the low half of a number, and functions in the high half.
inline constexpr uint64_t kOneFunction = uint64_t{1} << 32;

// How it treats one from the globals on, in a form that takes no branch to use.
struct alignas(32) Recipe {
  int64_t no_type_mask;  // all ones if it has no result type
  uint64_t counts;       // 1 if it starts a row, and kOneFunction if it starts a function
  uint32_t result_mask;  // all ones if it has a result
  Op opcode;
  uint16_t flags;          // of IdFlag
  uint16_t too_few_words;  // the highest number if the pass must stop at it
  uint8_t result_word;
  uint8_t is_landmark;  // 0 or 1
  uint8_t row_shift;    // picks the count that is the row of its id, or zero

  uint32_t row_of(uint64_t counted) const { return static_cast<uint32_t>(counted >> row_shift); }
};

struct PlacementTable {
  PreambleRecipe preamble[grammar::kCommonOpcodes];
  Recipe recipes[2][grammar::kCommonOpcodes];  // by Phase
  Placement of_slot[kOpcodeSlots];
};

extern const PlacementTable kPlacements;

inline Placement placement(Op opcode) { return kPlacements.of_slot[grammar::slot(opcode)]; }

// For any known opcode.
Recipe recipe_for(Phase phase, Op opcode);

const char* describe(Section section);

}  // namespace spvet::decoding
