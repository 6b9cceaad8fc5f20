// The looser kinds of type equality that options allow.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

// QUIRK(relaxed-store-last-member): spirv-val leaves out the type of each last member.
enum class Members : uint8_t { all, all_but_last };

// For --relax-struct-store: structs of the same members, none at two different offsets.
bool have_same_struct_layout(Checker& checker, const Type& first, const Type& second,
                             Members compared);

// For --before-hlsl-legalization: pointers to aggregates of the same shape, where the parameter
// has no decoration that the argument lacks.
bool pointer_fits_parameter(Checker& checker, const Type& argument, const Type& parameter);

}  // namespace spvet
