// The modes that let a fragment be tested both before and after its shader.
#include "passes/framework/devices.h"

#include "passes/device/early_tests.rules.inc"

namespace spvet {
namespace {

struct EarlyTestRow {
  ExecutionMode mode;
  Requirement requirement;
};

constexpr EarlyTestRow early_test_row(ExecutionMode mode, Vuid vuid, const char* what) {
  return {mode,
          {&rule::device_feature_strict,
           vuid,
           Test::any_of,
           what,
           {Key::shaderEarlyAndLateFragmentTests_AMD}}};
}

constexpr EarlyTestRow kEarlyTestModes[] = {
    early_test_row(ExecutionMode::EarlyAndLateFragmentTestsAMD,
                   vuid::RuntimeSpirv_shaderEarlyAndLateFragmentTests_06767,
                   "the mode EarlyAndLateFragmentTestsAMD"),
    early_test_row(ExecutionMode::StencilRefUnchangedFrontAMD,
                   vuid::RuntimeSpirv_shaderEarlyAndLateFragmentTests_06768,
                   "the mode StencilRefUnchangedFrontAMD"),
    early_test_row(ExecutionMode::StencilRefUnchangedBackAMD,
                   vuid::RuntimeSpirv_shaderEarlyAndLateFragmentTests_06769,
                   "the mode StencilRefUnchangedBackAMD"),
    early_test_row(ExecutionMode::StencilRefGreaterFrontAMD,
                   vuid::RuntimeSpirv_shaderEarlyAndLateFragmentTests_06770,
                   "the mode StencilRefGreaterFrontAMD"),
    early_test_row(ExecutionMode::StencilRefGreaterBackAMD,
                   vuid::RuntimeSpirv_shaderEarlyAndLateFragmentTests_06771,
                   "the mode StencilRefGreaterBackAMD"),
    early_test_row(ExecutionMode::StencilRefLessFrontAMD,
                   vuid::RuntimeSpirv_shaderEarlyAndLateFragmentTests_06772,
                   "the mode StencilRefLessFrontAMD"),
    early_test_row(ExecutionMode::StencilRefLessBackAMD,
                   vuid::RuntimeSpirv_shaderEarlyAndLateFragmentTests_06773,
                   "the mode StencilRefLessBackAMD"),
};

}  // namespace

void find_early_test_needs(Checker& checker, Needs& needs) {
  for (const InstIndex index : checker.module.section(Section::execution_modes)) {
    const Inst inst = checker.module.inst(index);
    for (const EarlyTestRow& row : kEarlyTestModes) {
      if (inst.is(Op::ExecutionMode) && inst.as<ExecutionMode>(2) == row.mode)
        needs.add(row.requirement, inst);
    }
  }
}

}  // namespace spvet
