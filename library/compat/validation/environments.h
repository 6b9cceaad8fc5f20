// The values of spv_target_env.
#pragma once

#include <optional>

#include "engine/target.h"
#include "library/compat/api.h"

namespace spvet::compat {

// Null for a value that names none.
const Target* target_of(Environment environment);
std::optional<Environment> environment_for(const Target& target);

inline constexpr uint32_t kEnvironmentCount = 27;

}  // namespace spvet::compat
