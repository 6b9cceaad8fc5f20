// The scalars inside composite constants.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>

#include "engine/module/module.h"

namespace spvet {

// What `constant_value` would give for the scalar that the indexes lead to, such as {axis} in a
// vector or {corner, axis} in an array of them. Empty if there is none, or if it is unknown.
std::optional<uint64_t> constant_part(const Module& module, Id composite,
                                      std::initializer_list<uint32_t> indexes);

// The operand that gives a composite constant its part; none if it does not list its parts.
Id listed_part(const Module& module, Id composite, uint32_t index);

}  // namespace spvet
