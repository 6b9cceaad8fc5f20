// What the layer adds to vkCreateShaderModule on Mesa's software driver.
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "bench/embedding/parts.h"
#include "tests/vulkan_host/compute_host.h"

namespace spvet::bench {
namespace {

Samples time_loading(const Modules& modules, bool with_layer, const char* cache) {
  setenv("SPVET_LAYER_CACHE", cache, 1);
  VkPhysicalDeviceVulkan13Features newer{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES, .maintenance4 = VK_TRUE};
  const VkPhysicalDeviceVulkan12Features features{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES,
      .pNext = &newer,
      .scalarBlockLayout = VK_TRUE};
  const vulkan::ComputeHost host({.with_layer = with_layer, .features = &features});
  return measure(modules, [&](const Words& module) { host.load(module); });
}

}  // namespace

void measure_layer(const Modules& modules) {
  setenv("VK_LAYER_PATH", SPVET_LAYER_DIR, 1);
  const Samples bare = time_loading(modules, false, "off");
  const auto added = [&](const char* cache) {
    Samples samples = time_loading(modules, true, cache);
    std::transform(samples.begin(), samples.end(), bare.begin(), samples.begin(), std::minus());
    return samples;
  };
  print_row("Mesa's `vkCreateShaderModule` alone", bare);
  print_row("The layer adds, validating", added("off"));
  const std::filesystem::path cache =
      std::filesystem::temp_directory_path() / ("spvet-bench-" + std::to_string(getpid()));
  print_row("The layer adds, from its cache", added(cache.c_str()));
  std::filesystem::remove(cache);
}

}  // namespace spvet::bench
