#include "engine/analysis/workgroup_size.h"

#include <algorithm>

#include "engine/analysis/constant_parts.h"

namespace spvet {
namespace {

constexpr uint32_t kFirstExtentWord = 3;

// Of a constant vector, or of the mode LocalSizeId.
std::optional<WorkgroupExtents> size_from_ids(const Module& module, Inst inst) {
  WorkgroupExtents size{inst.index, {}};
  for (uint32_t axis = 0; axis < 3; ++axis) {
    const std::optional<uint64_t> extent =
        inst.is(Op::ExecutionModeId) ? module.constant_value(inst.id(kFirstExtentWord + axis))
                                     : constant_part(module, module.result(inst), {axis});
    if (!extent) return std::nullopt;
    size.extents[axis] = static_cast<uint32_t>(std::min<uint64_t>(*extent, UINT32_MAX));
  }
  return size;
}

}  // namespace

int64_t WorkgroupExtents::invocations() const {
  const uint64_t area = uint64_t{extents[0]} * extents[1];
  const bool overflows = extents[2] != 0 && area > uint64_t{INT64_MAX} / extents[2];
  return overflows ? INT64_MAX : static_cast<int64_t>(area * extents[2]);
}

Inst find_size_builtin(const Module& module) {
  Inst definition;
  for (const Decorated& decorated : module.decoration_table.rows) {
    if (decorated.kind == Decoration::BuiltIn && !decorated.is_member() &&
        decorated.value == raw(BuiltIn::WorkgroupSize)) {
      definition = module.def(decorated.target);
    }
  }
  return definition;
}

std::optional<WorkgroupExtents> find_workgroup_size(const Module& module, Inst size_builtin,
                                                    FunctionIndex function) {
  if (size_builtin.exists()) return size_from_ids(module, size_builtin);
  if (const Inst mode = module.find_mode(function, ExecutionMode::LocalSize); mode.exists()) {
    return WorkgroupExtents{mode.index, {mode.word(3), mode.word(4), mode.word(5)}};
  }
  return size_from_ids(module, module.find_mode(function, ExecutionMode::LocalSizeId));
}

}  // namespace spvet
