// The options that follow from a device.
#pragma once

#include "engine/device/device.h"
#include "engine/options.h"

namespace spvet::device {

// Its target, and the switches that its features turn on. `devices` stays empty.
Options options_of(const Device& device);

}  // namespace spvet::device
