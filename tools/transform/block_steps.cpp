// The steps that add a block.
#include <algorithm>

#include "tools/transform/steps.h"

namespace spvet::transform {
namespace {

constexpr size_t kPhiWordsForOneEdge = 5;

bool must_stay(const Program& program, const Instruction& instruction) {
  const Inst inst = instruction.view();
  if (program.source().module().instruction_set(inst) == InstructionSet::ShaderDebugInfo) {
    return inst.as<ShaderDebugInfo>(4) == ShaderDebugInfo::DebugFunctionDefinition;
  }
  return inst.is(Op::Variable, Op::UntypedVariableKHR) ||
         (inst.is(Op::Phi) && inst.size > kPhiWordsForOneEdge);
}

// A copy counts too, as it may be one of an OpSampledImage.
bool parts_sampled_image_from_use(const Program& program, const Instruction& first) {
  if (!program.source().module().uses(Op::SampledImage)) return false;
  for (const Instruction* moved : std::span(first.block->instructions).subspan(first.index)) {
    for (const uint32_t word : program.id_words(*moved)) {
      const Id id{moved->words[word]};
      const Instruction* made = program.definition(id);
      if (made != nullptr && made->block == first.block && made->index < first.index &&
          made->is(Op::SampledImage, Op::CopyObject) &&
          program.type_of(id).is(Op::TypeSampledImage)) {
        return true;
      }
    }
  }
  return false;
}

void rename_predecessor(BasicBlock& block, BasicBlock& from, BasicBlock& to) {
  std::ranges::replace(block.predecessors, &from, &to);
  for (Instruction* phi : block.phis()) {
    for (size_t word = 4; word < phi->words.size(); word += 2) {
      if (phi->words[word] == raw(from.label())) phi->words[word] = raw(to.label());
    }
  }
}

void add_edge(BasicBlock& from, BasicBlock& to) {
  from.successors.push_back(&to);
  to.predecessors.push_back(&from);
}

}  // namespace

bool SplitBlock::is_applicable(const Variant& variant) const {
  const Program& program = variant.program;
  const Instruction* first = at.find(program);
  if (first == nullptr || !program.is_fresh(fresh)) return false;
  if (first->block->heads_loop() || is_inseparable(*first)) return false;
  for (const Instruction* moved : std::span(first->block->instructions).subspan(first->index)) {
    if (must_stay(program, *moved)) return false;
  }
  return !parts_sampled_image_from_use(program, *first);
}

void SplitBlock::apply(Variant& variant) const {
  Program& program = variant.program;
  const Instruction& first = *at.find(program);
  const uint32_t cut = first.index;
  BasicBlock& upper = *first.block;
  BasicBlock& lower = program.add_block(upper, fresh);
  Program::move_tail(first, lower);
  program.insert(upper, cut, Op::Branch, {{fresh}});

  lower.successors.swap(upper.successors);
  for (BasicBlock* successor : lower.successors) rename_predecessor(*successor, upper, lower);
  add_edge(upper, lower);
  for (Instruction* phi : lower.phis()) phi->words.back() = raw(upper.label());
  if (variant.facts.is_dead(upper.label())) variant.facts.add_dead_block(fresh);
}

bool DeadBlock::is_applicable(const Variant& variant) const {
  const Program& program = variant.program;
  const Instruction* branch = at.find(program);
  if (branch == nullptr || !branch->is(Op::Branch) || !program.is_fresh(fresh)) return false;
  const BasicBlock& header = *branch->block;
  if (header.heads_loop() || header.successors.empty() ||
      header.nesting_depth >= program.source().limits().control_flow_nesting_depth) {
    return false;
  }
  // The target becomes the selection's merge block.
  const BasicBlock& merge = *header.successors.front();
  if (merge.predecessors.size() != 1 || merge.is_merge_or_continue) return false;

  if (program.bool_constant(condition) != Id::none) return true;
  if (!program.is_fresh(fresh_constant) || fresh_constant == fresh) return false;
  return program.bool_type() != Id::none ||
         (program.is_fresh(fresh_type) && !is_one_of(fresh_type, fresh, fresh_constant));
}

void DeadBlock::apply(Variant& variant) const {
  Program& program = variant.program;
  Instruction& branch = *at.find(program);
  if (program.bool_type() == Id::none) program.declare_bool_type(fresh_type);
  if (program.bool_constant(condition) == Id::none) {
    program.declare_bool_constant(fresh_constant, condition);
  }

  BasicBlock& header = *branch.block;
  BasicBlock& merge = *header.successors.front();
  BasicBlock& dead = program.add_block(header, fresh);
  dead.detour = &dead;
  dead.outer_detour = header.detour;
  ++dead.nesting_depth;
  merge.is_merge_or_continue = true;
  program.insert(dead, 1, Op::Branch, {{merge.label()}});
  constexpr Id kNoSelectionControl{0};
  program.insert(header, branch.index, Op::SelectionMerge, {{merge.label(), kNoSelectionControl}});
  program.rewrite(branch, Op::BranchConditional,
                  {{program.bool_constant(condition), condition ? merge.label() : fresh,
                    condition ? fresh : merge.label()}});

  add_edge(header, dead);
  add_edge(dead, merge);
  for (Instruction* phi : merge.phis()) {
    const Inst old = phi->view();
    program.rewrite(*phi, Op::Phi,
                    {{old.id(1), old.id(2), old.id(3), old.id(4), old.id(3), fresh}});
  }
  variant.facts.add_dead_block(fresh);
}

}  // namespace spvet::transform
