#include "passes/framework/checker.h"

#include "passes/types/integers.rules.inc"

namespace spvet {
namespace {

// The capabilities for narrow storage allow the declaration too.
void check_width(Checker& checker, Inst inst, uint32_t width) {
  using enum Capability;
  const Module& module = checker.module;
  if (width == 64) {
    checker.expect_capability(inst, Int64, "a 64-bit integer type");
  } else if (width == 16) {
    if (module.has(StorageBuffer16BitAccess, StoragePushConstant16, StorageInputOutput16,
                   WorkgroupMemoryExplicitLayout16BitAccessKHR)) {
      return;
    }
    checker.expect_capability(inst, Int16, "a 16-bit integer type");
  } else if (width == 8) {
    if (module.has(StorageBuffer8BitAccess, StoragePushConstant8,
                   WorkgroupMemoryExplicitLayout8BitAccessKHR)) {
      return;
    }
    checker.expect_capability(inst, Int8, "an 8-bit integer type");
  } else if (module.has(ArbitraryPrecisionIntegersALTERA)) {
    if (width == 0) checker.report(rule::integer_width, inst, width, "at least 1");
  } else if (width == 4) {
    checker.expect_capability(inst, Int4TypeINTEL, "a 4-bit integer type");
  } else {
    checker.report(rule::integer_width, inst, width, "8, 16, 32 or 64");
  }
}

}  // namespace

void check_integer_type(Checker& checker, Inst inst) {
  const bool is_usual = inst.word(2) == 32;
  if (!is_usual) check_width(checker, inst, inst.word(2));
  const bool is_kernel = checker.module.has(Capability::Kernel);
  if (inst.word(3) <= (is_kernel ? 0U : 1U)) return;
  checker.report(is_usual ? rule::integer_signedness : rule::sized_integer_signedness, inst,
                 inst.word(3), is_kernel ? "0 with the Kernel capability" : "0 or 1");
}

}  // namespace spvet
