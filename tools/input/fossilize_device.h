// What an archive tells of the devices on which it was recorded.
#pragma once

#include <bitset>
#include <cstdint>
#include <iterator>
#include <optional>

#include "engine/options.h"

namespace spvet::input {

struct DeviceFeature {
  const char* name;  // Vulkan's
  bool Options::*option;
  bool is_always_recorded = false;  // so the device lacked it if the archive does not name it
};

inline constexpr DeviceFeature kDeviceFeatures[] = {
    {"VK_KHR_relaxed_block_layout", &Options::relax_block_layout},
    {"uniformBufferStandardLayout", &Options::uniform_buffer_standard_layout},
    {"scalarBlockLayout", &Options::scalar_block_layout},
    {"workgroupMemoryExplicitLayoutScalarBlockLayout", &Options::workgroup_scalar_block_layout},
    {"maintenance4", &Options::allow_localsizeid},
    {"maintenance8", &Options::allow_offset_texture_operand, true},
    {"maintenance9", &Options::allow_vulkan_32_bit_bitwise}};

using DeviceFeatures = std::bitset<std::size(kDeviceFeatures)>;

// The default is that of an archive which records no application.
struct RecordedDevice {
  std::optional<uint32_t> api_version;  // Vulkan's packed version, without its variant
  DeviceFeatures enabled;
  DeviceFeatures possible = DeviceFeatures().set();  // enabled, or not known to be off
};

}  // namespace spvet::input
