#include "passes/modes/workgroup_size.h"

#include "passes/common/static_size.h"

#include "passes/modes/workgroup_size.rules.inc"

namespace spvet {
namespace {

struct AnyLocalSizeId {
  explicit AnyLocalSizeId(Checker& checker) {
    for (const InstIndex index : checker.module.section(Section::execution_modes)) {
      exists |= checker.module.inst(index).as<ExecutionMode>(2) == ExecutionMode::LocalSizeId;
    }
  }

  bool exists = false;
};

void check_derivative_groups(Checker& checker, const ModeSet& modes, const StaticSize& size) {
  if (modes.quad_derivatives && (size.x % 2 != 0 || size.y % 2 != 0)) {
    checker.report(rule::derivative_group_size, size.inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_DerivativeGroupQuadsKHR_10151), size.x,
                   size.y, size.z, ExecutionMode::DerivativeGroupQuadsKHR,
                   "an even width and height");
  }
  if (modes.linear_derivatives && size.x * size.y * size.z % 4 != 0) {
    checker.report(rule::derivative_group_size, size.inst,
                   checker.if_vulkan(vuid::StandaloneSpirv_DerivativeGroupLinearKHR_10152), size.x,
                   size.y, size.z, ExecutionMode::DerivativeGroupLinearKHR,
                   "a product that 4 divides");
  }
}

}  // namespace

bool has_workgroup_size_builtin(Checker& checker) { return checker.facts.size_builtin().exists(); }

bool has_local_size_id(Checker& checker) { return checker.memo<AnyLocalSizeId>().exists; }

void check_workgroup_size(Checker& checker, const ModeSet& modes) {
  const Module& module = checker.module;
  const Inst mode = module.inst(modes.local_size);
  std::optional<StaticSize> size = static_size(module, mode);
  if (size && size->is_empty() && !has_workgroup_size_builtin(checker)) {
    report_empty(checker, rule::workgroup_size_zero, *size);
  }
  if (!modes.quad_derivatives && !modes.linear_derivatives) return;
  const Inst builtin = checker.facts.size_builtin();
  if (has_null_extent(module, builtin)) return;
  if (builtin.exists()) size = static_size(module, builtin);
  if (size) check_derivative_groups(checker, modes, *size);
}

}  // namespace spvet
