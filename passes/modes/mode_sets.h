// The execution modes of one function, taken together.
#pragma once

#include "passes/framework/checker.h"
#include "passes/modes/mode_table.h"

namespace spvet {

struct ModeSet {
  uint32_t choices;    // a bit per ModeChoice that is made
  uint32_t contested;  // and per choice that is made in two ways
  InstIndex chosen[raw(ModeChoice::none) + 1];
  InstIndex rival[raw(ModeChoice::none) + 1];
  InstIndex local_size;  // the last LocalSize or LocalSizeId
  bool tile_rate;
  bool tile_reads;
  bool quad_derivatives;
  bool linear_derivatives;
};

// In scratch memory. Reports what is wrong with the modes whichever entry point has them.
ModeSet* read_mode_set(Checker& checker, const Function& function);

void check_mode_set(Checker& checker, const EntryPoint& entry, const ModeSet& modes);

}  // namespace spvet
