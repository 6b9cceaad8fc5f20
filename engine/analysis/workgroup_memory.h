// How much memory the invocations of a workgroup share.
#pragma once

#include <cstdint>
#include <span>

#include "engine/analysis/memory_sizes.h"

namespace spvet {

// The variables of one storage class.
struct MemoryNeed {
  int64_t least = 0;  // in bytes, without the padding that is the device's choice
  int64_t most = 0;   // with that of std430, in the order given
  InstIndex largest = InstIndex::none;
};

// Of those among the variables that have Workgroup storage.
MemoryNeed workgroup_memory(const Module& module, MemorySizes sizes,
                            std::span<const InstIndex> variables);

// Of those in an entry point's interface that have TaskPayloadWorkgroupEXT storage. The
// specification bounds no padding for them.
MemoryNeed payload_memory(const Module& module, MemorySizes sizes,
                          std::span<const uint32_t> interface);

}  // namespace spvet
