// Reads Vulkan's pNext chains and arrays.
#pragma once

#include <vulkan/vulkan.h>

#include <span>

namespace spvet::layer {

// The first structure of a type, or null.
template <class Struct>
const Struct* find_in_chain(const void* chain, VkStructureType type) {
  const auto* link = static_cast<const VkBaseInStructure*>(chain);
  while (link != nullptr && link->sType != type) link = link->pNext;
  return reinterpret_cast<const Struct*>(link);
}

// Vulkan lets some pointers be null whatever their count says.
template <class Item>
std::span<const Item> array_at(const Item* first, uint32_t count) {
  return {first, first != nullptr ? count : 0};
}

}  // namespace spvet::layer
