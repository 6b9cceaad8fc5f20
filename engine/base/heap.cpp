#include "engine/base/heap.h"

#include <cstdlib>

namespace spvet {

Allocator system_allocator() {
  return {.allocate = [](void* /*user*/, size_t bytes) { return std::malloc(bytes); },
          .release = [](void* /*user*/, void* memory) { std::free(memory); }};
}

bool Heap::run_guarded(void (*work)(void*), void* context) {
  if (setjmp(escape_) != 0) return false;
  work(context);
  return true;
}

void Heap::escape() { std::longjmp(escape_, 1); }

void* Heap::allocate(size_t bytes) {
  void* memory = allocator_.allocate(allocator_.user, bytes);
  if (memory == nullptr) escape();
  return memory;
}

void Heap::release(void* memory) const {
  if (memory != nullptr) allocator_.release(allocator_.user, memory);
}

}  // namespace spvet
