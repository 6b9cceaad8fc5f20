// The wait queues that loops ask for.
#include "passes/framework/devices.h"

#include "passes/device/wait_queues.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kWaitQueues{&rule::device_limit_strict,
                                  vuid::RuntimeSpirv_maxShaderWaitQueues_12426,
                                  Test::at_most,
                                  "wait queues in a loop",
                                  {Key::maxShaderWaitQueues_QCOM}};

}  // namespace

void find_wait_queue_needs(Checker& checker, Needs& needs) {
  const auto is_loop = [](Op opcode) { return opcode == Op::LoopMerge; };
  for_each_instruction(checker.module, Section::functions, is_loop, [&](Inst inst) {
    // No control has a higher bit, so its literal comes last.
    if (has_bit(inst.word(3), LoopControl::MultipleWaitQueuesQCOM)) {
      needs.add(kWaitQueues, inst, inst.words().back());
    }
  });
}

}  // namespace spvet
