// Instructions that must stand next to others.
#include "passes/framework/checker.h"

#include "passes/module/adjacency.rules.inc"

namespace spvet {
namespace {

bool is_transparent(const Module& module, InstIndex index) {
  const Op opcode = module.insts.opcode[index];
  if (is_one_of(opcode, Op::Line, Op::NoLine)) return true;
  return is_one_of(opcode, Op::ExtInst, Op::ExtInstWithForwardRefsKHR) &&
         is_one_of(module.instruction_set(module.inst(index)), InstructionSet::DebugInfo,
                   InstructionSet::OpenClDebugInfo);
}

// Looking one step back reports only the first of a misplaced run.
InstIndex preceding(const Module& module, InstIndex index) {
  do {
    index = previous(index);
  } while (is_transparent(module, index));
  return index;
}

Op preceding_opcode(const Module& module, Inst inst) {
  return module.insts.opcode[preceding(module, inst.index)];
}

// Debug information may stand before the entry block's label, and then comes before its variables.
SPVET_NOINLINE bool may_precede_variable(const Module& module, InstIndex index) {
  const Op opcode = module.insts.opcode[index];
  if (opcode != Op::Label) return is_one_of(opcode, Op::Variable, Op::UntypedVariableKHR);
  return is_one_of(preceding_opcode(module, module.inst(index)), Op::Function,
                   Op::FunctionParameter);
}

}  // namespace

void check_phi_position(Checker& checker, Inst inst) {
  if (checker.current.node() == 0) {
    checker.report(rule::phi_position, inst, "is in the entry block");
  } else if (!is_one_of(preceding_opcode(checker.module, inst), Op::Label, Op::Phi)) {
    checker.report(rule::phi_position, inst, "follows another kind of instruction");
  }
}

void check_variable_position(Checker& checker, Inst inst) {
  if (checker.current.node() == kNoNode || inst.as<StorageClass>(3) != StorageClass::Function)
    return;
  if (checker.current.node() != 0) {
    checker.report(rule::variable_position, inst, "is outside the entry block");
  } else if (checker.module.insts.opcode[previous(inst.index)] != Op::Variable &&
             !may_precede_variable(checker.module, preceding(checker.module, inst.index))) {
    checker.report(rule::variable_position, inst, "follows another kind of instruction");
  }
}

void check_merge_position(Checker& checker, Inst inst) {
  const Op following = checker.module.insts.opcode[next(inst.index)];
  const bool is_loop = inst.is(Op::LoopMerge);
  if (is_one_of(following, Op::BranchConditional, is_loop ? Op::Branch : Op::Switch)) return;
  checker.report(rule::merge_position, inst, following,
                 is_loop ? "OpBranch or OpBranchConditional" : "OpBranchConditional or OpSwitch");
}

void check_source_continued_position(Checker& checker, Inst inst) {
  const Op preceding = checker.module.insts.opcode[previous(inst.index)];
  if (!is_one_of(preceding, Op::Source, Op::SourceContinued)) {
    checker.report(rule::source_continued_position, inst, preceding);
  }
}

}  // namespace spvet
