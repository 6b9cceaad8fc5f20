// The size of a workgroup, unless specialization has yet to decide it.
#pragma once

#include <optional>

#include "passes/framework/checker.h"

#include "passes/common/static_size.rules.inc"

namespace spvet {

struct StaticSize {
  InstIndex inst;
  uint64_t x;
  uint64_t y;
  uint64_t z;

  bool is_empty() const { return x == 0 || y == 0 || z == 0; }
};

// Of LocalSize, LocalSizeId or a composite.
std::optional<StaticSize> static_size(const Module& module, Inst inst);
bool has_null_extent(const Module& module, Inst constant);

void report_empty(Checker& checker, const Rule& broken, const StaticSize& size);
// For the definition of an id with the WorkgroupSize built-in.
void check_workgroup_size_constant(Checker& checker, Inst constant);

}  // namespace spvet
