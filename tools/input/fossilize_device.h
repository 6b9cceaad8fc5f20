// What an archive tells of the devices on which it was recorded.
#pragma once

#include <bitset>
#include <cstdint>
#include <iterator>
#include <optional>

#include "engine/option_tables.h"

namespace spvet::input {

// A bit for each of kSwitches, which is clear if that has no feature.
using DeviceFeatures = std::bitset<std::size(kSwitches)>;

inline DeviceFeatures all_device_features() {
  DeviceFeatures all;
  for (size_t row = 0; row < all.size(); ++row) all[row] = kSwitches[row].feature != nullptr;
  return all;
}

// The default is that of an archive which records no application.
struct RecordedDevice {
  std::optional<uint32_t> api_version;  // Vulkan's packed version, without its variant
  DeviceFeatures enabled;
  DeviceFeatures possible = all_device_features();  // enabled, or not known to be off
};

}  // namespace spvet::input
