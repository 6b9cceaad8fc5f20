#include "engine/device/device_options.h"

#include "engine/option_tables.h"

namespace spvet::device {

Options options_of(const Device& device) {
  Options options{.target = target_of(device), .target_is_a_devices = true};
  for (const Switch& row : kSwitches) {
    if (row.key != Key::none) options.*row.field = device.has(row.key);
  }
  return options;
}

}  // namespace spvet::device
