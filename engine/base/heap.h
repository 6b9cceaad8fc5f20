// One thread's access to the caller's allocator.
#pragma once

#include <csetjmp>
#include <cstddef>

#include "engine/host.h"

namespace spvet {

// A failed allocation never returns: it jumps out of the enclosing `guard`. Nothing leaks, because
// arenas own all memory. Code under a guard must hold no object that needs its destructor run.
class Heap {
 public:
  explicit Heap(const Allocator& allocator) : allocator_(allocator) {}

  // False if `work` ran out of memory or escaped. Guards of one heap do not nest.
  template <class Work>
  [[nodiscard]] bool guard(Work work) {
    return run_guarded([](void* context) { (*static_cast<Work*>(context))(); }, &work);
  }

  [[noreturn]] void escape();

  void* allocate(size_t bytes);
  void release(void* memory) const;

 private:
  bool run_guarded(void (*work)(void*), void* context);

  Allocator allocator_;
  std::jmp_buf escape_{};
};

}  // namespace spvet
