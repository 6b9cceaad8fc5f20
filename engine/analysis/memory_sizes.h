// How many bytes a type takes in workgroup memory or in a task payload.
#pragma once

#include <cstdint>

#include "engine/module/module.h"

namespace spvet {

// A boolean takes four bytes. Counts saturate.
struct MemorySize {
  int64_t packed = 0;     // without any padding: the least that a device can take
  int64_t padded = 0;     // by the rules of std430: the most that it may take
  int64_t laid_out = 0;   // by its offsets and strides, up to its last byte
  int64_t alignment = 1;  // in std430

  // Places a part behind what is there already. Leaves `laid_out` alone.
  void append(const MemorySize& part);
};

using MemorySizes = Column<TypeIndex, MemorySize>;

MemorySizes find_memory_sizes(const Module& module, Arena& arena);

}  // namespace spvet
