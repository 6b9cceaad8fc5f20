#include <algorithm>
#include <iterator>
#include <new>
#include <string_view>

#include "library/compat/api.h"

namespace spvet::compat {
namespace {

// In the order of spv_target_env. The gap was WebGPU.
constexpr const char* kEnvironments[] = {"spv1.0",
                                         "vulkan1.0",
                                         "spv1.1",
                                         "opencl2.1",
                                         "opencl2.2",
                                         "opengl4.0",
                                         "opengl4.1",
                                         "opengl4.2",
                                         "opengl4.3",
                                         "opengl4.5",
                                         "spv1.2",
                                         "opencl1.2",
                                         "opencl1.2embedded",
                                         "opencl2.0",
                                         "opencl2.0embedded",
                                         "opencl2.1embedded",
                                         "opencl2.2embedded",
                                         "spv1.3",
                                         "vulkan1.1",
                                         "",
                                         "spv1.4",
                                         "vulkan1.1spv1.4",
                                         "spv1.5",
                                         "vulkan1.2",
                                         "spv1.6",
                                         "vulkan1.3",
                                         "vulkan1.4"};

const char* environment_name(uint32_t environment) {
  return environment < std::size(kEnvironments) ? kEnvironments[environment] : "";
}

}  // namespace

SPVET_EXPORT const char* spvSoftwareVersionString() { return "spvet " SPVET_VERSION; }
SPVET_EXPORT const char* spvSoftwareVersionDetailsString() { return spvSoftwareVersionString(); }

SPVET_EXPORT const char* spvTargetEnvDescription(uint32_t environment) {
  return environment_name(environment);
}

SPVET_EXPORT bool spvParseTargetEnv(const char* name, uint32_t* environment) {
  const Target* target = name != nullptr ? find_target(name) : nullptr;
  const auto* found = std::end(kEnvironments);
  if (target != nullptr)
    found = std::find(std::begin(kEnvironments), found, std::string_view(target->name));
  const bool is_known = found != std::end(kEnvironments);
  if (environment != nullptr)
    *environment = is_known ? static_cast<uint32_t>(found - kEnvironments) : 0;
  return is_known;
}

// The oldest Vulkan environment with at least both versions, each packed as its API packs it.
SPVET_EXPORT bool spvParseVulkanEnv(uint32_t vulkan, uint32_t spirv, uint32_t* environment) {
  for (const Target& target : all_targets()) {
    const uint32_t its_vulkan = (target.api_version / 10U) << 22 | (target.api_version % 10U) << 12;
    const uint32_t its_spirv = 1U << 16 | uint32_t{target.spirv_version} << 8;
    if (target.is_vulkan() && vulkan <= its_vulkan && spirv <= its_spirv) {
      return spvParseTargetEnv(target.name, environment);
    }
  }
  return false;
}

SPVET_EXPORT Context* spvContextCreate(uint32_t environment) {
  const Target* target = find_target(environment_name(environment));
  return target == nullptr ? nullptr : new (std::nothrow) Context{target};
}

SPVET_EXPORT void spvContextDestroy(Context* context) { delete context; }

}  // namespace spvet::compat
