// Instructions that order fragment invocations, or turn them into helpers.
#include "passes/common/mode_reach.h"

#include "passes/sync/fragments.rules.inc"

namespace spvet {
namespace {

using enum ExecutionMode;

struct WithoutInterlock : ReachedWithoutMode {
  explicit WithoutInterlock(Checker& checker)
      : ReachedWithoutMode(checker, ExecutionModel::Fragment,
                           {PixelInterlockOrderedEXT, PixelInterlockUnorderedEXT,
                            SampleInterlockOrderedEXT, SampleInterlockUnorderedEXT,
                            ShadingRateInterlockOrderedEXT, ShadingRateInterlockUnorderedEXT}) {}
};

}  // namespace

void check_invocation_interlock(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::Fragment, inst.opcode);
  if (checker.memo<WithoutInterlock>().includes(checker.current.index())) {
    checker.report(rule::interlock_mode_missing, inst);
  }
}

void check_helper_invocation(Checker& checker, Inst inst) {
  checker.expect_stages(inst, ExecutionModel::Fragment, inst.opcode);
}

}  // namespace spvet
