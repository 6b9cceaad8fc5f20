#include "engine/module/decorations.h"

#include <algorithm>

namespace spvet {

const Decorated* DecorationIndex::find(Decoration kind, std::span<const Decorated> within) const {
  const auto found = std::ranges::partition_point(rows, [&](const Decorated* row) {
    return row->kind != kind ? row->kind < kind : row < within.data();
  });
  return found != rows.end() && (*found)->kind == kind && *found <= &within.back() ? *found
                                                                                   : nullptr;
}

}  // namespace spvet
