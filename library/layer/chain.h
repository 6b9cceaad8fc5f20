// Reads Vulkan's pNext chains.
#pragma once

#include <vulkan/vulkan.h>

namespace spvet::layer {

// The first structure of a type, or null.
template <class Struct>
const Struct* find_in_chain(const void* chain, VkStructureType type) {
  const auto* link = static_cast<const VkBaseInStructure*>(chain);
  while (link != nullptr && link->sType != type) link = link->pNext;
  return reinterpret_cast<const Struct*>(link);
}

}  // namespace spvet::layer
