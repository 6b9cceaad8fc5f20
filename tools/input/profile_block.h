// One block of a profile's capabilities: extensions, features, properties and cooperative shapes.
#pragma once

#include <string_view>
#include <vector>

#include "engine/device/statements.h"
#include "tools/input/profile_json.h"

namespace spvet::input {

inline constexpr size_t kMostProfileShapes = 1024;

// What one block states, or several together.
struct ProfileBlock {
  device::Statements statements;
  std::vector<device::Shape> shapes;  // sorted, each once
  std::string_view device_name;

  void add(const ProfileBlock& other);
  // For alternatives.
  void keep_common(const ProfileBlock& other);
};

// Skips the names that the registry does not know, as those of a newer Vulkan. Throws ProfileError.
ProfileBlock read_block(const ProfileJson& json, const JsonValue& block);

}  // namespace spvet::input
