// That a module has something to run, and that it ends.
#include "passes/framework/checker.h"

#include "passes/module/entry.rules.inc"

namespace spvet {

void check_has_entry_point(Checker& checker) {
  const Module& module = checker.module;
  if (module.has(Capability::GraphARM)) {
    if (module.uses(Op::GraphEntryPointARM)) return;
    checker.report(rule::entry_point_missing, kWholeModule, Op::GraphEntryPointARM,
                   "with the GraphARM capability");
  } else if (module.entry_points.empty() && !module.has(Capability::Linkage)) {
    checker.report(rule::entry_point_missing, kWholeModule, Op::EntryPoint,
                   "without the Linkage capability");
  }
}

void check_recursion(Checker& checker) {
  for (const Function& function : checker.module.functions.cells) {
    if (function.reaches_recursion && !function.own_stages.empty()) {
      checker.report(checker.vulkan() ? rule::recursion : rule::kernel_recursion,
                     function.insts.first, checker.if_vulkan(vuid::StandaloneSpirv_None_04634),
                     function.id);
    }
  }
}

}  // namespace spvet
