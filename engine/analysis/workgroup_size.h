// The size of an entry point's workgroup, with specialization constants at their values.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/module/module.h"

namespace spvet {

struct WorkgroupExtents {
  InstIndex inst;  // the built-in's constant, or else the execution mode
  uint32_t extents[3];

  // Saturates.
  int64_t invocations() const;
};

// The definition of the last id with the WorkgroupSize built-in, if there is one.
Inst find_size_builtin(const Module& module);

// Empty if the function states no size, or one whose value is unknown.
std::optional<WorkgroupExtents> find_workgroup_size(const Module& module, Inst size_builtin,
                                                    FunctionIndex function);

}  // namespace spvet
