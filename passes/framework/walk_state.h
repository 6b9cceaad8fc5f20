// What the checks of operands keep from one instruction to the next. Rules have no use for it.
#pragma once

#include "engine/analysis/variable_uses.h"
#include "engine/base/compiler.h"
#include "engine/base/vec.h"
#include "engine/cfg/dominators.h"

namespace spvet {

struct WalkState {
  WalkState(const Module& module, Arena& arena)
      : intervals{arena.zeroed<Dominators::Interval>(module.blocks.cells.size())},
        use_log(arena, 128) {
    intervals[BlockIndex::none] = {0, UINT32_MAX};
  }

  // Whether the block that defines an id dominates the current one, or the id has no block.
  SPVET_ALWAYS_INLINE bool in_dominating_block(const IdRecord& record) const {
    return intervals[BlockIndex{record.row}].contains(position);
  }

  // Of the dominator trees, offset so that no two functions overlap.
  Column<BlockIndex, Dominators::Interval> intervals;
  uint32_t position = 0;  // where the current block's interval starts
  Vec<VariableUse> use_log;
};

}  // namespace spvet
