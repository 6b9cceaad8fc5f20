// Target environments: the API that will consume a module.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace spvet {

enum class Api : uint8_t { universal, vulkan, opencl, opengl };

struct Target {
  const char* name = "spv1.6";
  Api api = Api::universal;
  uint8_t api_version = 0;    // major * 10 + minor
  uint8_t spirv_version = 6;  // the newest minor version it takes
  bool embedded = false;      // OpenCL's embedded profile

  bool is_vulkan() const { return api == Api::vulkan; }
  bool is_opencl() const { return api == Api::opencl; }
};

std::span<const Target> all_targets();

// By its command-line name, such as "vulkan1.3". Null if there is none. Patch numbers and a SPIR-V
// version may follow a name, as in "vulkan1.3.0" and "vulkan1.2spv1.5", and change nothing.
const Target* find_target(std::string_view name);

// Of Vulkan 1.`minor`. A version that is newer than this release gets the newest target.
const Target& vulkan_target(uint32_t minor, bool has_spirv_1_4);
// The oldest that takes SPIR-V 1.`version`, or else the newest.
const Target& oldest_vulkan_target(uint32_t version);

}  // namespace spvet
