// What the steps that build the decoration table share.
#pragma once

#include <algorithm>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"

namespace spvet::decoding {

// A member index that collides with the marker is out of range either way.
inline uint32_t member_index(uint32_t word) { return std::min(word, Decorated::kNoMember - 1); }

// A counting sort by target, which keeps the module's order. It gives the table new rows, as many
// as its runs count.
class RowSorter {
 public:
  explicit RowSorter(Module& module);

  void place(const Decorated& row) const;
  void finish() const;

 private:
  Module& module_;
};

// Adds the rows that groups carry to their targets. False if there would be too many.
bool expand_groups(Module& module, Reporter& reporter);

}  // namespace spvet::decoding
