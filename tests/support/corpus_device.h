// The device of a corpus case.
#pragma once

#include <string>
#include <vector>

#include "engine/device/device.h"

namespace spvet::test {

class CaseDevice {
 public:
  // From words such as "vulkan1.3", "shaderInt8" and "maxTexelOffset=3", of which the last about
  // one value counts. Throws if a word names no value, or several.
  explicit CaseDevice(const std::vector<std::string>& words);
  CaseDevice(const CaseDevice&) = delete;
  CaseDevice& operator=(const CaseDevice&) = delete;

  const device::Device& device() const { return device_; }
  std::span<const device::Device* const> as_list() const { return {&address_, 1}; }

 private:
  device::Device device_;
  std::vector<device::Shape> shapes_;
  const device::Device* address_ = &device_;
};

}  // namespace spvet::test
