#include "passes/images/derivatives.h"

#include "passes/common/mode_reach.h"

#include "passes/images/derivatives.rules.inc"

namespace spvet {
namespace {

constexpr Stages kGroupedStages{ExecutionModel::GLCompute, ExecutionModel::MeshEXT,
                                ExecutionModel::TaskEXT};

struct WithoutDerivativeGroups : ReachedWithoutMode {
  explicit WithoutDerivativeGroups(Checker& checker)
      : ReachedWithoutMode(
            checker, kGroupedStages,
            {ExecutionMode::DerivativeGroupQuadsKHR, ExecutionMode::DerivativeGroupLinearKHR}) {}
};

}  // namespace

void check_derivative_use(Checker& checker, Inst inst) {
  constexpr Stages kFragment = ExecutionModel::Fragment;
  const Stages stages = checker.current.function().stages;
  if (stages == kFragment) [[likely]] {
    return;
  }
  checker.expect_stages(inst, kFragment | kGroupedStages, inst.opcode);
  if (!stages.has_any(kGroupedStages)) return;
  const bool can_group = checker.module.has(Capability::ComputeDerivativeGroupQuadsKHR,
                                            Capability::ComputeDerivativeGroupLinearKHR);
  if (!can_group && inst.is(Op::DPdx, Op::DPdy, Op::Fwidth, Op::DPdxFine, Op::DPdyFine,
                            Op::FwidthFine, Op::DPdxCoarse, Op::DPdyCoarse, Op::FwidthCoarse)) {
    if (checker.wants(Group::strict))
      checker.report(rule::derivative_without_capability, inst, (stages & kGroupedStages).first());
  } else if (checker.memo<WithoutDerivativeGroups>().includes(checker.current.index())) {
    checker.report(rule::derivative_group_missing, inst);
  }
}

void check_derivative(Checker& checker, Inst inst) {
  const bool takes_halves = checker.module.has(Extension::SPV_AMD_gpu_shader_half_float);
  if (checker.expect_result(inst, takes_halves ? kFloat.bits(16, 32) : kFloat.bits(32))) {
    checker.expect_operand(inst, 3, checker.result_type(inst));
  }
  check_derivative_use(checker, inst);
}

}  // namespace spvet
