// Reads a driver's Vulkan structures, for which the library has tables and no header.
#pragma once

#include <spvet/spvet.h>

#include <cstddef>
#include <cstdint>

#include "engine/device/device.h"

namespace spvet::api {

// How every structure of a chain starts, as VkBaseInStructure.
struct ChainLink {
  uint32_t type;
  const ChainLink* next;
};

// Of VkPhysicalDeviceProperties2::properties.deviceName.
inline constexpr size_t kDeviceNameOffset = sizeof(ChainLink) + 5 * sizeof(uint32_t);

// False if the chain does not end.
bool is_finite(const void* chain);
// Null if the chain has none.
const void* find_link(const void* chain, const device::Structure& structure);

// A feature that is on stays on, and a property takes the stated value.
void read_structure(const void* given, const device::Structure& structure, device::Device& device);
void read_features(const void* chain, device::Device& device);
void read_properties(const void* chain, device::Device& device);

// The size of an element in a driver's array.
size_t size_of(device::ShapeKind kind);
// `shapes` has room for the whole list.
spvet_status read_shapes(const spvet_shape_list& list, device::Shape* shapes);

}  // namespace spvet::api
