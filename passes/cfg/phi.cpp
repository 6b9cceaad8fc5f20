#include "passes/framework/checker.h"
#include "passes/framework/operands/operands.h"

#include "passes/cfg/phi.rules.inc"

namespace spvet {
namespace {

// Stamps instead of sets, so that nothing is cleared between one OpPhi and the next.
struct ParentMarks {
  struct Mark {
    BlockIndex precedes;
    InstIndex listed_by;
  };

  explicit ParentMarks(Checker& checker)
      : of_block{checker.kept.zeroed<Mark>(checker.module.blocks.cells.size())} {}

  Column<BlockIndex, Mark> of_block;
  BlockIndex marked_for = BlockIndex::none;
};

void check_phi_type(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Type& type = checker.result_type(inst);
  if (type.is_void()) {
    checker.wrong_result(inst, "a type that has values");
  } else if (type.is_pointer() && module.addressing_model == AddressingModel::Logical) {
    checker.expect_capability(inst, Capability::VariablePointersStorageBuffer,
                              "an OpPhi of pointers under the Logical addressing model");
  } else if (type.is(Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage) &&
             !checker.options.before_hlsl_legalization &&
             !module.has(Capability::BindlessTextureNV)) {
    checker.wrong_result(inst, "neither an image nor a sampler");
  }
}

ParentMarks& mark_predecessors(Checker& checker) {
  const Cfg& cfg = checker.current.cfg();
  const BlockIndex block = cfg.block(checker.current.node());
  auto& marks = checker.memo<ParentMarks>();
  if (marks.marked_for != block) {
    marks.marked_for = block;
    for (const Node source : cfg.predecessors()[checker.current.node()]) {
      marks.of_block[cfg.block(source)].precedes = block;
    }
  }
  return marks;
}

}  // namespace

void check_phi(Checker& checker, Inst inst) {
  check_phi_type(checker, inst);
  if (inst.size % 2 == 0) {
    checker.report(rule::operand_count, inst, "values and parents", inst.size - 3U, "pairs");
    return;
  }
  const Cfg& cfg = checker.current.cfg();
  const ParentMarks& marks = mark_predecessors(checker);
  const Id label = cfg.label(checker.current.node());

  bool parents_fit = true;
  for (uint32_t word = 3; word < inst.size; word += 2) {
    const bool is_value = checker.expect_operand(inst, word, checker.result_type(inst));
    const Id parent_id = inst.id(word + 1);
    const Node parent = cfg.node(parent_id);
    ParentMarks::Mark& mark =
        marks.of_block[parent == kNoNode ? BlockIndex::none : cfg.block(parent)];
    if (mark.precedes != marks.marked_for) {
      parents_fit = checker.report(rule::phi_parents, inst, "lists", parent_id,
                                   "which is no predecessor", label);
    } else if (mark.listed_by == inst.index) {
      parents_fit =
          checker.report(rule::phi_parents, inst, "repeats", parent_id, "a predecessor", label);
    } else if (is_value) {
      check_dominance(checker, inst, inst.id(word), parent);
    }
    mark.listed_by = inst.index;
  }

  // The search ends after at most one step per listed parent.
  if (!parents_fit) return;
  for (const Node source : cfg.predecessors()[checker.current.node()]) {
    if (marks.of_block[cfg.block(source)].listed_by == inst.index) continue;
    checker.report(rule::phi_parents, inst, "has no value for", cfg.label(source), "a predecessor",
                   label);
    return;
  }
}

}  // namespace spvet
