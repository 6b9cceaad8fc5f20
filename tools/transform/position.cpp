#include "tools/transform/position.h"

namespace spvet::transform {
namespace {

// Null at the end of a function.
Instruction* following(const Instruction& instruction) {
  const BasicBlock& block = *instruction.block;
  if (&instruction != &block.terminator()) return block.instructions[instruction.index + 1];
  const std::vector<BasicBlock*>& blocks = block.body->blocks;
  return &block == blocks.back() ? nullptr : blocks[block.node + 1]->instructions.front();
}

const Instruction& preceding(const Instruction& instruction) {
  const BasicBlock& block = *instruction.block;
  return instruction.index != 0 ? *block.instructions[instruction.index - 1]
                                : block.body->blocks[block.node - 1]->terminator();
}

}  // namespace

Instruction* Position::find(const Program& program) const {
  uint32_t left = skip;
  for (Instruction* at = program.definition(anchor); at != nullptr; at = following(*at)) {
    if (at->is(opcode) && left-- == 0) return at->block->is_reachable() ? at : nullptr;
  }
  return nullptr;
}

// An anchor from the source outlives any step that is cut from a record. It is no help for the
// opcodes that steps add, whose count from there would change.
Position position_of(const Program& program, const Instruction& instruction) {
  const bool takes_any_anchor =
      instruction.result() != Id::none ||
      instruction.is(Op::Branch, Op::BranchConditional, Op::SelectionMerge);
  Position position{instruction.result(), instruction.opcode()};
  const Instruction* at = &instruction;
  while (position.anchor == Id::none ||
         !(takes_any_anchor || program.is_original(position.anchor))) {
    at = &preceding(*at);
    position.anchor = at->result();
    if (at->is(position.opcode)) ++position.skip;
  }
  return position;
}

bool is_inseparable(const Instruction& place) {
  return place.is(Op::Label) ||
         preceding(place).is(Op::SelectionMerge, Op::LoopMerge, Op::LoopControlINTEL);
}

// Debug instructions may stand among the phis and variables that open a block.
bool can_insert_before(const Instruction& place) {
  const Instruction* at = &place;
  while (at->is(Op::Line, Op::NoLine, Op::ExtInst, Op::ExtInstWithForwardRefsKHR)) {
    at = following(*at);
  }
  return !is_inseparable(place) && !at->is(Op::Phi, Op::Variable, Op::UntypedVariableKHR);
}

}  // namespace spvet::transform
