#include <array>
#include <cstdio>
#include <new>

#include "library/compat/validation/environments.h"
#include "library/compat/validation/objects.h"
#include "library/compat/validation/original.h"

namespace spvet::compat {
namespace {

using Description = std::array<char, 64>;

Description describe(const Target& target) {
  constexpr const char* kApis[] = {"", "Vulkan", "OpenCL", "OpenGL"};
  const char* profile = target.embedded ? " Embedded Profile" : " Full Profile";
  Description text{};
  if (target.api == Api::universal) {
    std::snprintf(text.data(), text.size(), "SPIR-V 1.%d", target.spirv_version);
  } else {
    std::snprintf(text.data(), text.size(), "SPIR-V 1.%d (under %s %d.%d%s semantics)",
                  target.spirv_version, kApis[static_cast<size_t>(target.api)],
                  target.api_version / 10, target.api_version % 10,
                  target.is_opencl() ? profile : "");
  }
  return text;
}

}  // namespace

SPVET_EXPORT const char* spvSoftwareVersionString() {
  SPVET_DEFER(spvSoftwareVersionString, );
  return "spvet " SPVET_VERSION;
}

SPVET_EXPORT const char* spvSoftwareVersionDetailsString() {
  SPVET_DEFER(spvSoftwareVersionDetailsString, );
  return spvSoftwareVersionString();
}

SPVET_EXPORT const char* spvTargetEnvDescription(Environment environment) {
  SPVET_DEFER(spvTargetEnvDescription, environment);
  static const auto kDescriptions = [] {
    std::array<Description, kEnvironmentCount> all{};
    for (uint32_t row = 0; row < kEnvironmentCount; ++row) {
      if (const Target* target = target_of(Environment{row})) all[row] = describe(*target);
    }
    return all;
  }();
  const auto row = static_cast<uint32_t>(environment);
  return row < kEnvironmentCount ? kDescriptions[row].data() : "";
}

SPVET_EXPORT bool spvParseTargetEnv(const char* name, Environment* environment) {
  SPVET_DEFER(spvParseTargetEnv, name, environment);
  const Target* target = name != nullptr ? find_target(name) : nullptr;
  const std::optional<Environment> found =
      target != nullptr ? environment_for(*target) : std::nullopt;
  if (environment != nullptr) *environment = found.value_or(Environment{});
  return found.has_value();
}

// The oldest Vulkan environment with at least both versions, each packed as its API packs it.
SPVET_EXPORT bool spvParseVulkanEnv(uint32_t vulkan, uint32_t spirv, Environment* environment) {
  SPVET_DEFER(spvParseVulkanEnv, vulkan, spirv, environment);
  for (const Target& target : all_targets()) {
    const uint32_t its_vulkan = (target.api_version / 10U) << 22 | (target.api_version % 10U) << 12;
    const uint32_t its_spirv = 1U << 16 | uint32_t{target.spirv_version} << 8;
    if (target.is_vulkan() && vulkan <= its_vulkan && spirv <= its_spirv) {
      return spvParseTargetEnv(target.name, environment);
    }
  }
  return false;
}

SPVET_EXPORT Context* spvContextCreate(Environment environment) {
  SPVET_DEFER(spvContextCreate, environment);
  if (target_of(environment) == nullptr) return nullptr;
  return reinterpret_cast<Context*>(new (std::nothrow) OwnContext{environment, {}});
}

SPVET_EXPORT void spvContextDestroy(Context* context) {
  SPVET_DEFER(spvContextDestroy, context);
  delete reinterpret_cast<OwnContext*>(context);
}

}  // namespace spvet::compat
