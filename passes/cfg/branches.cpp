// The operands of terminators and merge instructions.
#include <algorithm>

#include "engine/base/sort.h"
#include "passes/cfg/control_flow.h"
#include "passes/framework/checker.h"

namespace spvet {
namespace {

bool check_target(Checker& checker, Inst inst, uint32_t word) {
  const IdRecord& record = checker.module.ids[inst.id(word)];
  const Function& function = checker.current.function();
  return (record.opcode == Op::Label && function.blocks.contains(BlockIndex{record.row})) ||
         checker.report(rule::target_not_a_block, inst, OperandName{inst, word}, inst.id(word),
                        function.id);
}

void check_loop_controls(Checker& checker, Inst inst) {
  using enum LoopControl;
  const uint32_t controls = inst.word(3);
  for (const LoopControl unrolling : {Unroll, PeelCount, PartialCount}) {
    if (has_bit(controls, DontUnroll) && has_bit(controls, unrolling)) {
      checker.report(rule::loop_control, inst, unrolling, "conflicts with DontUnroll");
    }
  }
  if (!has_bit(controls, IterationMultiple)) return;
  uint32_t word = 4;
  for (const LoopControl earlier : {DependencyLength, MinIterations, MaxIterations}) {
    word += has_bit(controls, earlier) ? 1 : 0;
  }
  if (inst.word(word) == 0) {
    checker.report(rule::loop_control, inst, IterationMultiple, "is 0; it must be above 0");
  }
}

void check_distinct_cases(Checker& checker, Inst inst) {
  const bool is_wide = checker.module.operand_context(inst).number_words > 1;
  Vec<uint64_t> literals(checker.scratch);
  for_each_target_word(checker.module, inst, [&](uint32_t word) {
    if (word == 2) return;
    const uint64_t last = inst.word(word - 1);
    literals.push(is_wide ? last << 32 | inst.word(word - 2) : last);
  });
  heap_sort(literals);
  const uint64_t* repeated = std::adjacent_find(literals.begin(), literals.end());
  if (repeated != literals.end()) checker.report(rule::duplicate_case, inst, *repeated);
}

}  // namespace

void check_branch(Checker& checker, Inst inst) { check_target(checker, inst, 1); }

void check_branch_conditional(Checker& checker, Inst inst) {
  checker.expect_operand(inst, 1, kBool.scalar());
  check_target(checker, inst, 2);
  check_target(checker, inst, 3);
  if (checker.module.version >= 6 && inst.id(2) == inst.id(3)) {
    checker.report(rule::same_targets, inst, "the true and false labels", inst.id(2),
                   " from SPIR-V 1.6 on");
  }
  if (!inst.has(4)) return;
  if (inst.size != 6) {
    checker.report(rule::operand_count, inst, "branch weights", inst.size - 4U, "0 or 2");
  } else if (uint64_t{inst.word(4)} + inst.word(5) - 1 >= UINT32_MAX) {
    checker.report(rule::branch_weights_zero, inst, inst.word(4), inst.word(5));
  }
}

void check_switch(Checker& checker, Inst inst) {
  for_each_target_word(checker.module, inst,
                       [&](uint32_t word) { check_target(checker, inst, word); });
  if (checker.wants(Group::strict)) check_distinct_cases(checker, inst);
}

void check_selection_merge(Checker& checker, Inst inst) { check_target(checker, inst, 1); }

void check_loop_merge(Checker& checker, Inst inst) {
  check_loop_controls(checker, inst);
  if (!check_target(checker, inst, 1) || !check_target(checker, inst, 2)) return;
  if (inst.id(1) == inst.id(2)) {
    checker.report(rule::same_targets, inst, "the merge block and the continue target", inst.id(1),
                   "");
  } else if (checker.current.cfg().node(inst.id(1)) == checker.current.node()) {
    checker.report(rule::same_targets, inst, "the loop header and its merge block", inst.id(1), "");
  }
}

void check_return(Checker& checker, Inst inst) {
  const Type& returned = checker.module.type_of(checker.current.function().id);
  if (returned.exists() && !returned.is_void()) {
    checker.report(rule::return_without_value, inst, checker.current.function().id, returned);
  }
}

void check_return_value(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Type& type = checker.type_of(inst, 1);
  if (!type.exists() || type.is_void()) {
    checker.wrong_operand(inst, 1, "a value");
    return;
  }
  if (type.is_pointer() && module.addressing_model == AddressingModel::Logical &&
      !module.has(Capability::VariablePointersStorageBuffer) &&
      !checker.options.relax_logical_pointer) {
    checker.report(rule::pointer_returned, inst, type);
  }
  const Type& returned = module.type_of(checker.current.function().id);
  if (returned.exists()) checker.expect_operand(inst, 1, returned);
}

void check_terminator_stage(Checker& checker, Inst inst) {
  const bool ends_fragment = inst.is(Op::Kill, Op::TerminateInvocation);
  checker.expect_stages(inst, ends_fragment ? ExecutionModel::Fragment : ExecutionModel::AnyHitKHR,
                        inst.opcode);
}

}  // namespace spvet
