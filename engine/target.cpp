#include "engine/target.h"

namespace spvet {
namespace {

constexpr Target kTargets[] = {
    {"spv1.0", Api::universal, 0, 0},
    {"spv1.1", Api::universal, 0, 1},
    {"spv1.2", Api::universal, 0, 2},
    {"spv1.3", Api::universal, 0, 3},
    {"spv1.4", Api::universal, 0, 4},
    {"spv1.5", Api::universal, 0, 5},
    {"spv1.6", Api::universal, 0, 6},
    {"vulkan1.0", Api::vulkan, 10, 0},
    {"vulkan1.1", Api::vulkan, 11, 3},
    {"vulkan1.1spv1.4", Api::vulkan, 11, 4},
    {"vulkan1.2", Api::vulkan, 12, 5},
    {"vulkan1.3", Api::vulkan, 13, 6},
    {"vulkan1.4", Api::vulkan, 14, 6},
    {"opencl1.2", Api::opencl, 12, 0},
    {"opencl1.2embedded", Api::opencl, 12, 0, true},
    {"opencl2.0", Api::opencl, 20, 0},
    {"opencl2.0embedded", Api::opencl, 20, 0, true},
    {"opencl2.1", Api::opencl, 21, 0},
    {"opencl2.1embedded", Api::opencl, 21, 0, true},
    {"opencl2.2", Api::opencl, 22, 2},
    {"opencl2.2embedded", Api::opencl, 22, 2, true},
    {"opengl4.0", Api::opengl, 40, 0},
    {"opengl4.1", Api::opengl, 41, 0},
    {"opengl4.2", Api::opengl, 42, 0},
    {"opengl4.3", Api::opengl, 43, 0},
    {"opengl4.5", Api::opengl, 45, 0},
};

// Removes what follows a version's minor number, such as ".0" or ".250.1".
void skip_patch_numbers(std::string_view& text) {
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  while (text.size() > 1 && text[0] == '.' && is_digit(text[1])) {
    text.remove_prefix(1);
    while (!text.empty() && is_digit(text[0])) text.remove_prefix(1);
  }
}

bool skip_name(std::string_view& text, const Target& target) {
  const std::string_view name = target.name;
  if (!text.starts_with(name)) return false;
  text.remove_prefix(name.size());
  skip_patch_numbers(text);
  return true;
}

bool is_spirv_version(std::string_view text) {
  for (const Target& target : kTargets) {
    if (target.api == Api::universal && skip_name(text, target)) return text.empty();
  }
  return false;
}

}  // namespace

std::span<const Target> all_targets() { return kTargets; }

const Target* find_target(std::string_view name) {
  const Target* longest = nullptr;  // in the table, a name follows those that it starts with
  for (const Target& target : kTargets) {
    std::string_view rest = name;
    if (!skip_name(rest, target)) continue;
    if (rest.empty() || (target.api != Api::universal && is_spirv_version(rest))) longest = &target;
  }
  return longest;
}

const Target& vulkan_target(uint32_t minor, bool has_spirv_1_4) {
  constexpr uint32_t kSpirvOf11 = 3;
  const Target* newest = &oldest_vulkan_target(0);
  for (const Target& target : kTargets) {
    const bool is_reached = target.api_version <= 10 + minor;
    const bool lacks_extension =
        target.api_version == 11 && target.spirv_version > kSpirvOf11 && !has_spirv_1_4;
    if (target.is_vulkan() && is_reached && !lacks_extension) newest = &target;
  }
  return *newest;
}

const Target& oldest_vulkan_target(uint32_t version) {
  const Target* found = kTargets;
  for (const Target& target : kTargets) {
    if (!target.is_vulkan()) continue;
    found = &target;
    if (target.spirv_version >= version) break;
  }
  return *found;
}

}  // namespace spvet
