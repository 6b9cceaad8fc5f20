// A Vulkan device as flat data.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/device/registry.h"
#include "engine/device/shapes.h"
#include "engine/device/values.h"
#include "engine/target.h"

namespace spvet::device {

inline constexpr uint32_t kNewestVersion = 4;  // Vulkan 1.4; a newer device counts as that

struct Device {
  static constexpr size_t kLongestName = 127;

  char name[kLongestName + 1] = {};  // printable ASCII
  Values values;
  std::span<const Shape> shapes;  // its maker keeps them. A kind that has none is not checked

  int64_t operator[](Key key) const { return values[raw(key)]; }
  int64_t& operator[](Key key) { return values[raw(key)]; }
  bool has(Key key) const { return (*this)[key] != 0; }
  bool has(const Enabler& enabler) const {
    return has(enabler.key) && ((*this)[enabler.key] & enabler.bits) == enabler.bits;
  }

  // Cuts a long name, and replaces what is not printable.
  void set_name(std::string_view untrusted);
  // The minor version. Setting it sets the keys of the earlier ones too.
  uint32_t version() const;
  void set_version(uint32_t minor);
};

const Target& target_of(const Device& device);

}  // namespace spvet::device
