#include "passes/framework/checker.h"

#include "engine/decode/binary.rules.inc"

namespace spvet {
namespace {

// A bit for each group that may have a rule whose findings the caller can see.
uint32_t groups_that_show(const Options& options) {
  const Level least_shown = options.verdict_only ? Level::error : Level::warning;
  uint32_t groups = 0;
  for (const LevelOverride& chosen : options.levels) {
    const bool shows = chosen.level >= least_shown;
    if (chosen.rule != nullptr) {
      // The decoder checks the byte order unasked, so a driver need not pay for the whole group.
      if (shows && chosen.rule != &rule::byte_order) groups |= 1U << raw(chosen.rule->group);
    } else if (chosen.vuid != Vuid::none) {
      if (shows) groups = ~0U;
    } else {
      const uint32_t bit = 1U << raw(chosen.group);
      groups = shows ? groups | bit : groups & ~bit;
    }
  }
  return groups;
}

}  // namespace

Checker::Checker(const Module& checked, const Options& chosen, VariableUses uses, Arena& kept_arena,
                 Arena& scratch_arena)
    : Reporter(kept_arena, chosen.levels),
      module(checked),
      options(chosen),
      kept(kept_arena),
      scratch(scratch_arena),
      facts(module, options, uses, kept),
      current(module, scratch),
      walk(module, kept),
      wanted_groups_(groups_that_show(options)),
      memos_(kept) {}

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
