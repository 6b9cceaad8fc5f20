#include "engine/device/device.h"

#include <algorithm>

#include "engine/diagnostics/log_commands.h"

namespace spvet::device {
namespace {

Key version_key(uint32_t minor) { return static_cast<Key>(raw(Key::vulkan_1_0) + minor); }

}  // namespace

void Device::set_name(std::string_view untrusted) {
  std::fill(std::begin(name), std::end(name), '\0');
  for (size_t place = 0; place < std::min(untrusted.size(), kLongestName); ++place) {
    const char letter = untrusted[place];
    const bool is_safe = letter >= ' ' && letter <= '~' && !completes_log_command(untrusted, place);
    name[place] = is_safe ? letter : '?';
  }
}

uint32_t Device::version() const {
  uint32_t minor = 0;
  while (minor < kNewestVersion && has(version_key(minor + 1))) ++minor;
  return minor;
}

void Device::set_version(uint32_t minor) {
  for (uint32_t each = 0; each <= kNewestVersion; ++each) {
    (*this)[version_key(each)] = each <= minor ? 1 : 0;
  }
}

const Target& target_of(const Device& device) {
  return vulkan_target(device.version(), device.has(Key::KHR_spirv_1_4));
}

}  // namespace spvet::device
