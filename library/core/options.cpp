#include "library/core/options.h"

#include <bit>
#include <iterator>

#include "library/core/rule_names.h"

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

}  // namespace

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
  if (given.target != nullptr) {
    const Target* target = find_target(given.target);
    if (target == nullptr) return SPVET_ERROR_UNKNOWN_TARGET;
    options.target = *target;
  }
  if ((given.flags & ~kKnownFlags) != 0 || given.reserved != nullptr)
    return SPVET_ERROR_UNSUPPORTED;
  for (size_t row = 0; row < std::size(kSwitches); ++row) {
    options.*kSwitches[row].field = (given.flags & kPublicFlags[row]) != 0;
  }
  for (const spvet_limit& limit : std::span(given.limits, given.limit_count)) {
    if (!set_limit(options.limits, limit.kind, limit.value)) return SPVET_ERROR_UNSUPPORTED;
  }
#define SPVET_DESCRIPTOR(field, ...) options.field = {given.field.size, given.field.alignment};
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
  const uint32_t major = api_version >> 22 & 0x7F;
  const uint32_t minor = api_version >> 12 & 0x3FF;
  return spvet::vulkan_target(major == 0 ? 0 : (major - 1) * 10 + minor, has_spirv_1_4 != 0).name;
}
