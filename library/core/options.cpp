#include "library/core/options.h"

#include <cstring>

#include "library/core/rule_names.h"

namespace spvet::api {
namespace {

static_assert(static_cast<int>(Level::off) == SPVET_LEVEL_OFF &&
              static_cast<int>(Level::warning) == SPVET_LEVEL_WARNING &&
              static_cast<int>(Level::error) == SPVET_LEVEL_ERROR);
static_assert(sizeof(Limits) == std::size(kLimits) * sizeof(uint32_t));

// Each piece is hashed alone, so that two lists of pieces cannot run together.
class HashChain {
 public:
  void add(const void* data, size_t size) {
    const Hash pair[] = {hash_, hash_bytes(data, size)};
    hash_ = hash_bytes(pair, sizeof pair);
  }
  void add(uint64_t number) { add(&number, sizeof number); }
  void add(const char* text) { add(text, std::strlen(text)); }

  const Hash& hash() const { return hash_; }

 private:
  Hash hash_ = kFingerprint;
};

}  // namespace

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
  uint32_t unknown_flags = given.flags;
  for (const Switch& known : kSwitches) {
    options.*known.field = (given.flags & known.flag) != 0;
    unknown_flags &= ~known.flag;
  }
  if (unknown_flags != 0 || given.reserved != nullptr) return SPVET_ERROR_UNSUPPORTED;
  for (const spvet_limit& limit : std::span(given.limits, given.limit_count)) {
    if (limit.kind >= std::size(kLimits)) return SPVET_ERROR_UNSUPPORTED;
    options.limits.*kLimits[limit.kind] = limit.value;
  }
  for (const Descriptor& descriptor : kDescriptors) {
    const spvet_descriptor_layout& layout = given.*descriptor.given;
    options.*descriptor.field = {layout.size, layout.alignment};
  }
  options.work_budget = given.work_budget;
  for (const spvet_rule_level& level : std::span(given.levels, given.level_count)) {
    LevelOverride chosen;
    if (const spvet_status status = read_level(level, chosen); status != SPVET_OK) return status;
  }
  return SPVET_OK;
}

uint32_t flags_of(const Options& options) {
  uint32_t flags = 0;
  for (const Switch& known : kSwitches) flags |= options.*known.field ? known.flag : 0;
  return flags;
}

Hash hash_options(const Options& options) {
  HashChain chain;
  chain.add(options.target.name);
  chain.add(flags_of(options));
  chain.add(options.work_budget);
  chain.add(&options.limits, sizeof(Limits));
  for (const Descriptor& descriptor : kDescriptors) {
    chain.add(&(options.*descriptor.field), sizeof(DescriptorLayout));
  }
  for (const LevelOverride& chosen : options.levels) {
    chain.add(name_of(chosen));
    chain.add(static_cast<uint64_t>(chosen.level));
  }
  return chain.hash();
}

}  // namespace spvet::api

const char* spvet_vulkan_target(uint32_t api_version, int has_spirv_1_4) {
  constexpr uint32_t kSpirvOf11 = 3;
  const uint32_t major = api_version >> 22 & 0x7F;
  const uint32_t minor = api_version >> 12 & 0x3FF;
  const char* newest = "vulkan1.0";
  for (const spvet::Target& target : spvet::all_targets()) {
    const bool is_reached = target.api_version <= major * 10 + minor;
    const bool lacks_extension =
        target.api_version == 11 && target.spirv_version > kSpirvOf11 && has_spirv_1_4 == 0;
    if (target.is_vulkan() && is_reached && !lacks_extension) newest = target.name;
  }
  return newest;
}
