// The instructions of a ray tracing pipeline.
#include "passes/rays/operands.h"

#include "passes/rays/tracing.rules.inc"

namespace spvet {

void check_trace_ray(Checker& checker, Inst inst) {
  checker.expect_stages(inst, kTracingStages, inst.opcode);
  if (!inst.is(Op::TraceRayKHR)) return;
  check_ray_flags(checker, inst, 2);
  check_ray_data(checker, inst, 11, kRayPayload);
}

void check_execute_callable(Checker& checker, Inst inst) {
  checker.expect_stages(inst, kTracingStages | ExecutionModel::CallableKHR, inst.opcode);
  check_ray_data(checker, inst, 2,
                 {StorageClass::CallableDataKHR, StorageClass::IncomingCallableDataKHR,
                  "CallableDataKHR or IncomingCallableDataKHR"});
}

void check_report_intersection(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::IntersectionKHR, inst.opcode);
}

void check_any_hit_exit(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::AnyHitKHR, inst.opcode);
}

}  // namespace spvet
