#include "passes/checker.h"

namespace spvet {

Checker::Checker(const Module& checked, const Options& chosen, VariableUses uses, Arena& kept_arena,
                 Arena& scratch_arena)
    : Reporter(kept_arena),
      module(checked),
      options(chosen),
      kept(kept_arena),
      scratch(scratch_arena),
      intervals_{kept.zeroed<Dominators::Interval>(module.blocks.cells.size())},
      variable_uses_(uses),
      use_log_(kept, 128),
      memos_(kept) {
  intervals_[BlockIndex::none] = {0, UINT32_MAX};
  for (const LevelOverride& chosen_level : options.levels) {
    if (chosen_level.level == Level::off) continue;
    const Group group =
        chosen_level.rule != nullptr ? chosen_level.rule->group : chosen_level.group;
    wanted_groups_ |= chosen_level.vuid != Vuid::none ? ~0U : 1U << raw(group);
  }
}

const Cfg& Checker::build_cfg() {
  cfg_ = new (scratch.uninitialized<Cfg>(1).data()) Cfg(module, function(), scratch);
  return *cfg_;
}

bool Checker::wrong_result(Inst inst, Arg wanted, Vuid vuid) {
  return report(rule::result_type, inst, vuid, result_type(inst), wanted);
}

bool Checker::wrong_operand(Inst inst, uint32_t word, Arg wanted, Vuid vuid) {
  return report(rule::operand_type, inst, vuid, OperandName{inst, word}, inst.id(word),
                type_of(inst, word), wanted);
}

bool Checker::wrong_shape(Inst inst, uint32_t word, Arg wanted, const char* qualifier, Arg detail) {
  return report(rule::operand_shape, inst, OperandName{inst, word}, inst.id(word),
                type_of(inst, word), wanted, qualifier, detail);
}

bool Checker::wrong_definition(Inst inst, uint32_t word, Arg wanted, Vuid vuid) {
  return report(rule::operand_kind, inst, vuid, OperandName{inst, word}, inst.id(word),
                module.opcode_of(inst.id(word)), wanted);
}

bool Checker::wrong_value(Inst inst, uint32_t word, Arg found, Arg wanted, Vuid vuid) {
  return report(rule::operand_value, inst, vuid, OperandName{inst, word}, found, wanted);
}

}  // namespace spvet
