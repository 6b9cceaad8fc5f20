#include "library/core/options.h"

#include <bit>
#include <iterator>

#include "library/core/device.h"
#include "library/core/rule_names.h"
#include "library/core/sized.h"

namespace spvet::api {
namespace {

static_assert(static_cast<int>(Level::off) == SPVET_LEVEL_OFF &&
              static_cast<int>(Level::warning) == SPVET_LEVEL_WARNING &&
              static_cast<int>(Level::error) == SPVET_LEVEL_ERROR);

constexpr uint32_t kKnownFlags = [] {
  uint32_t known = 0;
  for (const uint32_t flag : kPublicFlags) known |= flag;
  return known;
}();
static_assert(
    [] {
      int count = 0;
      for (const uint32_t flag : kPublicFlags) count += flag != 0 ? 1 : 0;
      return count == std::popcount(kKnownFlags);
    }(),
    "each public switch has a bit of its own");

// Of a limit that the C interface lacks.
constexpr uint32_t kNoKind = UINT32_MAX;
constexpr uint32_t kPublicKinds[] = {
#define SPVET_LIMIT(field, initial, kind, ...) (kind),
#include "engine/options.inc"
};

bool is_stated(spvet_descriptor_layout layout) { return layout.size != 0 || layout.alignment != 0; }

}  // namespace

uint32_t minor_version(uint32_t api_version) {
  const uint32_t major = api_version >> 22 & 0x7F;
  const uint32_t minor = api_version >> 12 & 0x3FF;
  return major == 0 ? 0 : (major - 1) * 10 + minor;
}

bool set_limit(Limits& limits, uint32_t kind, uint32_t value) {
  for (size_t row = 0; row < std::size(kLimitRows) && kind != kNoKind; ++row) {
    if (kPublicKinds[row] != kind) continue;
    limits.*kLimitRows[row].field = value;
    return true;
  }
  return false;
}

spvet_status read_level(const spvet_rule_level& given, LevelOverride& chosen) {
  if (given.name == nullptr) return SPVET_ERROR_ARGUMENT;
  if (given.level > SPVET_LEVEL_ERROR) return SPVET_ERROR_UNSUPPORTED;
  chosen = {.level = static_cast<Level>(given.level)};
  if (!select_by_name(given.name, chosen)) return SPVET_ERROR_UNKNOWN_RULE;
  return lowers_essential_rule(chosen) ? SPVET_ERROR_ESSENTIAL_RULE : SPVET_OK;
}

spvet_status read_options(const spvet_options& given, Options& options) {
  if ((given.limits == nullptr && given.limit_count != 0) ||
      (given.levels == nullptr && given.level_count != 0)) {
    return SPVET_ERROR_ARGUMENT;
  }
  if (given.device != nullptr) options = given.device->options;
  if (given.target != nullptr) {
    const Target* target = find_target(given.target);
    if (target == nullptr) return SPVET_ERROR_UNKNOWN_TARGET;
    options.target = *target;
    options.target_is_a_devices = false;
  }
  if ((given.flags & ~kKnownFlags) != 0 || given.reserved != nullptr || given.spare != nullptr)
    return SPVET_ERROR_UNSUPPORTED;
  for (size_t row = 0; row < std::size(kSwitches); ++row) {
    if ((given.flags & kPublicFlags[row]) != 0) options.*kSwitches[row].field = true;
  }
  for (const spvet_limit& limit : std::span(given.limits, given.limit_count)) {
    if (!set_limit(options.limits, limit.kind, limit.value)) return SPVET_ERROR_UNSUPPORTED;
  }
#define SPVET_DESCRIPTOR(field, ...) \
  if (is_stated(given.field)) options.field = {given.field.size, given.field.alignment};
#include "engine/options.inc"
  options.work_budget = given.work_budget;
  for (const spvet_rule_level& level : std::span(given.levels, given.level_count)) {
    LevelOverride chosen;
    if (const spvet_status status = read_level(level, chosen); status != SPVET_OK) return status;
  }
  return SPVET_OK;
}

}  // namespace spvet::api

const char* spvet_vulkan_target(uint32_t api_version, int has_spirv_1_4) {
  return spvet::vulkan_target(spvet::api::minor_version(api_version), has_spirv_1_4 != 0).name;
}

spvet_status spvet_device_fill_options(const spvet_device* device, spvet_options* options) {
  using namespace spvet::api;
  if (device == nullptr || options == nullptr || !has_known_size(*options))
    return SPVET_ERROR_ARGUMENT;
  const spvet::Options& its = device->options;
  if (options->target == nullptr) options->target = its.target.name;
  for (size_t row = 0; row < std::size(spvet::kSwitches); ++row) {
    if (its.*spvet::kSwitches[row].field) options->flags |= kPublicFlags[row];
  }
#define SPVET_DESCRIPTOR(field, ...) \
  if (!is_stated(options->field)) options->field = {its.field.size, its.field.alignment};
#include "engine/options.inc"
  return SPVET_OK;
}
