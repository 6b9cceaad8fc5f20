// OpReadClockKHR.
#include "passes/common/scope.h"

#include "passes/sync/clock.rules.inc"

namespace spvet {

void check_read_clock(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (!kUnsigned.scalar().bits(64).matches(result) &&
      !kUnsigned.vector(2).bits(32).matches(result)) {
    checker.wrong_result(inst, "an unsigned 64-bit integer, or a vector of its two 32-bit halves");
  }
  if (!check_scope(checker, inst, 3)) return;
  const std::optional<Scope> scope = known_scope(checker, inst, 3);
  if (!scope || is_one_of(*scope, Scope::Subgroup, Scope::Device)) return;
  if (checker.vulkan()) {
    checker.wrong_value(inst, 3, *scope, "Subgroup or Device",
                        vuid::StandaloneSpirv_OpReadClockKHR_04652);
  } else if (checker.opencl() && scope != Scope::Workgroup) {
    checker.wrong_value(inst, 3, *scope, "Subgroup, Workgroup or Device");
  }
}

}  // namespace spvet
