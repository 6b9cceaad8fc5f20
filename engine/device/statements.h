// From what is stated about a device to the weakest device of which it is true.
#pragma once

#include <cstdint>

#include "engine/base/enum_set.h"
#include "engine/device/device.h"

namespace spvet::device {

class Statements {
 public:
  // Of two values for one key, the stronger counts.
  void state(Key key, int64_t value);
  // Also states the extension that a device of that minor version needs to have the key.
  void state_with_extension(Key key, int64_t value, uint32_t version);
  void state_all(const Statements& other);
  // For alternatives: keeps only what the other states alike.
  void keep_common(const Statements& other);

  bool states(Key key) const { return stated_.has(key); }
  const Device& values() const { return values_; }

 private:
  Device values_;
  EnumSet<Key, kKeyCount> stated_;
};

// Adds what the specification guarantees: the least limits, and the features that a version or an
// extension requires. A value in `own` is believed even against those, but one that is `inherited`
// from a required profile is not. The device has no name yet.
Device complete(uint32_t version, const Statements& own, const Statements& inherited = {});

// What every conformant device of a minor version has, under a name such as "vulkan1.3".
Device weakest_device(uint32_t version);

// Of VkShaderFloatControlsIndependence, from 0 for none to 2 for all, and back.
int64_t independence_rank(int64_t value);
int64_t independence_of_rank(int64_t rank);

}  // namespace spvet::device
