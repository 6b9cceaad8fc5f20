#include "library/compat/validation/environments.h"

#include <iterator>
#include <string_view>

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
static_assert(std::size(kEnvironments) == kEnvironmentCount);

}  // namespace

const Target* target_of(Environment environment) {
  const auto row = static_cast<uint32_t>(environment);
  return row < kEnvironmentCount ? find_target(kEnvironments[row]) : nullptr;
}

std::optional<Environment> environment_for(const Target& target) {
  for (uint32_t row = 0; row < kEnvironmentCount; ++row) {
    if (std::string_view(target.name) == kEnvironments[row]) return Environment{row};
  }
  return {};
}

}  // namespace spvet::compat
