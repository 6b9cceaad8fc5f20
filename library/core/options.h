// How the public options map to the engine's.
#pragma once

#include <spvet/spvet.h>

#include "engine/option_tables.h"

namespace spvet::api {

// The flag of each of kSwitches; 0 if the C interface has none.
inline constexpr uint32_t kPublicFlags[] = {
#define SPVET_SWITCH(field, flag, ...) (flag),
#include "engine/options.inc"
};

// Of a packed Vulkan version. It may be above any that this release knows.
uint32_t minor_version(uint32_t api_version);

// Returns false if no limit has that SPVET_LIMIT_… as its kind.
bool set_limit(Limits& limits, uint32_t kind, uint32_t value);

// Checks the levels, but leaves it to the caller to store them.
spvet_status read_options(const spvet_options& given, Options& options);
spvet_status read_level(const spvet_rule_level& given, LevelOverride& chosen);

}  // namespace spvet::api
