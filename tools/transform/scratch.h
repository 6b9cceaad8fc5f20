// An arena for the engine's algorithms, in code that reports failure by exception.
#pragma once

#include <new>

#include "engine/base/arena.h"

namespace spvet::transform {

struct Scratch {
  Heap heap{system_allocator()};
  Arena arena{heap};

  // Takes back the arena's memory first. `work` is bound by the rules of Heap::guard.
  template <class Work>
  void run(Work work) {
    arena.reset();
    if (!heap.guard(work)) throw std::bad_alloc();
  }
};

}  // namespace spvet::transform
