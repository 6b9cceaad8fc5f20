#include "tools/cli/archive_options.h"

#include <spvet/spvet.h>

#include "tools/cli/automatic_target.h"

namespace spvet::cli {
namespace {

const Target& inferred_target(const Settings& settings, const input::RecordedDevice& device,
                              std::string_view module) {
  const Target& lowest = automatic_target(module);
  if (settings.target_choice == TargetChoice::automatic || !device.api_version) return lowest;
  // No extension is recorded, so a module that needs VK_KHR_spirv_1_4 had it.
  const Target& extended = *find_target(spvet_vulkan_target(*device.api_version, 1));
  return &lowest == &extended ? extended
                              : *find_target(spvet_vulkan_target(*device.api_version, 0));
}

}  // namespace

Options archive_options(const Settings& settings, const input::RecordedDevice& device,
                        std::string_view module) {
  Options options = settings.options_with_levels();
  const bool is_stated = settings.target_choice == TargetChoice::stated;
  if (!is_stated) options.target = inferred_target(settings, device, module);
  const input::DeviceFeatures& features = is_stated ? device.enabled : device.possible;
  for (size_t index = 0; index < features.size(); ++index) {
    bool Options::*const option = kSwitches[index].field;
    if (features[index] && !settings.rules_out(option)) options.*option = true;
  }
  return options;
}

}  // namespace spvet::cli
