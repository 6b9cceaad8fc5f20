// Vulkan Profiles.
#include <algorithm>

#include "engine/text/line_ends.h"
#include "tests/fuzz/targets.h"
#include "tools/input/profile_reader.h"

namespace spvet::fuzz {
namespace {

constexpr const char* kProfileSeeds[] = {
    R"({"capabilities": {"device": {
  "extensions": {"VK_EXT_mesh_shader": 1, "VK_KHR_surface": 25},
  "features": {"VkPhysicalDeviceFeatures2": {"features": {"shaderInt64": true, "wideLines": 0}}},
  "properties": {
    "VkPhysicalDeviceProperties": {"deviceName": "GPU \u00e9", "limits": {
      "maxComputeWorkGroupSize": [1024, 1e3, "64"], "minTexelOffset": -8, "maxTexelOffset": null}},
    "VkPhysicalDeviceSubgroupProperties": {
      "supportedStages": ["VK_SHADER_STAGE_ALL", "VK_SHADER_STAGE_VERTEX_BIT"]},
    "VkPhysicalDeviceVulkan12Properties": {
      "roundingModeIndependence": "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL"},
    "VkPhysicalDeviceTileShadingPropertiesQCOM": {"maxTileShadingRate": {"width": 4, "height": 2}},
    "VkCooperativeVectorPropertiesNV": [{"inputType": "VK_COMPONENT_TYPE_FLOAT16_KHR",
      "inputInterpretation": 0, "matrixInterpretation": 0, "biasInterpretation": 0,
      "resultType": 1, "transpose": true}]},
  "formats": {"VK_FORMAT_R8_UNORM": {"VkFormatProperties": {"bufferFeatures": []}}}}},
"profiles": {"gpu": {"api-version": "1.3.204", "label": "GPU driver 1", "capabilities": ["device"]}}})",
    R"({"capabilities": {"a": {"extensions": {"VK_KHR_spirv_1_4": 1}}, "b": {"features": []}},
"profiles": {
  "a": {"api-version": "1.0", "capabilities": [["a", "b"], "a"], "profiles": ["b", "c"]},
  "b": {"api-version": "1.1", "capabilities": ["b"], "profiles": ["c"]},
  "c": {"api-version": "1.4", "capabilities": [], "profiles": []},
  "d": {"api-version": "1.2", "capabilities": ["a"], "profiles": ["d", "e"]}}})"};

// The values of every device, with a -1 for each refusal.
std::vector<int64_t> values_in_profiles(std::string_view content) {
  std::vector<int64_t> values;
  const auto refusable = [&](const auto& read) {
    try {
      read();
    } catch (const input::ProfileError& error) {
      require(std::string_view(error.what()).starts_with("input"), "a refusal names the file");
      values.push_back(-1);
    }
  };
  refusable([&] {
    input::ProfileFile file("input", content);
    for (const std::string_view profile : file.profiles()) {
      refusable([&] {
        const auto made = file.device(profile, [](auto, auto&) { return nullptr; });
        require(std::ranges::all_of(std::string_view(made->name),
                                    [](char letter) { return letter >= ' ' && letter <= '~'; }),
                "a device's name is printable");
        values.insert(values.end(), std::begin(made->values), std::end(made->values));
      });
    }
  });
  return values;
}

void read_profiles(std::string_view input) {
  const std::vector<int64_t> values = values_in_profiles(input);
  require(!values.empty(), "there is a device or a refusal");
  if (text::without_byte_order_mark(input) != input) return;
  require(values_in_profiles("\xEF\xBB\xBF\r\n" + std::string(input) + "\r\n") == values,
          "a byte-order mark and blank lines change nothing");
}

std::vector<std::string> profile_seeds() {
  return {std::begin(kProfileSeeds), std::end(kProfileSeeds)};
}

}  // namespace

const FuzzTarget kProfile{"profile", read_profiles, profile_seeds};

}  // namespace spvet::fuzz
