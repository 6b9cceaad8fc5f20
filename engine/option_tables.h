// The rows of engine/options.inc as data, for the code that offers options to users.
#pragma once

#include <cstdint>

#include "engine/device/keys.h"
#include "engine/options.h"

namespace spvet {

struct Switch {
  bool Options::*field;
  const char* name = nullptr;  // of the flag and the configuration key; null if there are none
  const char* help = nullptr;
  const char* feature = nullptr;  // the Vulkan feature or extension that turns it on
  device::Key key = device::Key::none;
  bool is_always_recorded = false;  // so a device lacked it if its archive does not name it
  bool relaxes_layout = false;      // such switches are listed from the least demanding on
  bool Options::*implies = nullptr;
};

inline constexpr Switch kSwitches[] = {
#define SPVET_SWITCH(name, flag, ...) {.field = &Options::name, __VA_ARGS__},
#include "engine/options.inc"
};

template <class Field>
struct OptionRow {
  Field field;
  const char* name;
  const char* help;
};

inline constexpr OptionRow<uint32_t Limits::*> kLimitRows[] = {
#define SPVET_LIMIT(field, initial, kind, ...) {&Limits::field, __VA_ARGS__},
#include "engine/options.inc"
};

inline constexpr OptionRow<DescriptorLayout Options::*> kDescriptorRows[] = {
#define SPVET_DESCRIPTOR(field, ...) {&Options::field, __VA_ARGS__},
#include "engine/options.inc"
};

inline void add_implied_switches(Options& options) {
  for (const Switch& row : kSwitches) {
    if (row.implies != nullptr && options.*row.field) options.*row.implies = true;
  }
}

}  // namespace spvet
