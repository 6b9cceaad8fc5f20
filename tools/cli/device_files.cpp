#include "tools/cli/device_files.h"

#include "engine/device/statements.h"
#include "tools/cli/printable.h"
#include "tools/cli/settings.h"

namespace spvet::cli {

std::vector<SharedDevice> load_devices(const std::string& spelling, const std::string& /*base*/) {
  for (uint32_t version = 0; version <= device::kNewestVersion; ++version) {
    if (spelling != "vulkan1." + std::to_string(version)) continue;
    return {std::make_shared<device::Device>(device::weakest_device(version))};
  }
  throw BadValue("'" + printable(spelling) + "' is no built-in device");
}

}  // namespace spvet::cli
