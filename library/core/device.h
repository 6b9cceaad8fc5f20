// What is behind a spvet_device.
#pragma once

#include <spvet/spvet.h>

#include "engine/device/device.h"
#include "engine/options.h"
#include "library/core/memory.h"

// Its shapes follow it in the same allocation.
struct spvet_device {
  spvet::api::Memory memory;
  spvet::device::Device facts;
  const spvet::device::Device* listed = &facts;
  spvet::Options options;  // what it sets; `devices` is `listed`
};
