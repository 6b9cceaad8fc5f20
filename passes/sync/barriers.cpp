// Control and memory barriers.
#include <optional>

#include "passes/common/scope.h"
#include "passes/sync/semantics.h"

#include "passes/sync/barriers.rules.inc"

namespace spvet {
namespace {

using enum ExecutionModel;

constexpr Stages kStagesBeforeSpirv13{TessellationControl, GLCompute, Kernel, TaskNV, MeshNV};
constexpr Stages kSubgroupOnlyStages = Stages{Vertex, TessellationEvaluation, Geometry, Fragment} |
                                       (stages::kRayTracing - CallableKHR);

}  // namespace

void check_control_barrier(Checker& checker, Inst inst) {
  if (checker.module.version < 3) {
    checker.expect_stages(inst, kStagesBeforeSpirv13, "before SPIR-V 1.3, OpControlBarrier");
  }
  if (checker.vulkan() && checker.current.function().stages.has_any(kSubgroupOnlyStages) &&
      known_scope(checker, inst, 1) == Scope::Workgroup) {
    checker.expect_stages(inst, kWorkgroupStages, "a barrier wider than a subgroup",
                          vuid::StandaloneSpirv_OpControlBarrier_04682);
  }
  check_execution_scope(checker, inst, 1);
  check_scope_and_semantics(checker, inst, 2);
}

void check_split_barrier(Checker& checker, Inst inst) {
  checker.expect_stages(inst, {GLCompute, Kernel}, inst.opcode,
                        checker.if_vulkan(vuid::StandaloneSpirv_SplitBarrierEXT_13552));
  const std::optional<Scope> scope = known_scope(checker, inst, 1);
  if (checker.vulkan() && scope && !is_one_of(*scope, Scope::Workgroup, Scope::Subgroup)) {
    checker.report(rule::execution_scope_not_allowed, inst,
                   vuid::StandaloneSpirv_OpControlBarrierArriveEXT_13553, *scope,
                   "Workgroup or Subgroup");
  } else {
    check_execution_scope(checker, inst, 1);
  }
  check_scope_and_semantics(checker, inst, 2);
}

void check_memory_barrier(Checker& checker, Inst inst) {
  check_scope_and_semantics(checker, inst, 1);
}

void check_named_barrier(Checker& checker, Inst inst) {
  checker.expect_operand(inst, 1, type_class(Op::TypeNamedBarrier));
  check_scope_and_semantics(checker, inst, 2);
}

}  // namespace spvet
