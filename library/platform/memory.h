// Where large blocks of memory come from.
#pragma once

#include <cstddef>
#include <cstdlib>

namespace spvet::platform {

// For any number of threads.
struct Memory {
  void* (*allocate)(size_t bytes) = std::malloc;
  void (*release)(void* block) = std::free;
};

}  // namespace spvet::platform
