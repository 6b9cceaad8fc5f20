// A function's control-flow graph.
#pragma once

#include <cstdint>

#include "engine/cfg/dominators.h"
#include "engine/cfg/graph.h"
#include "engine/module/module.h"

namespace spvet {

// Calls `visit(word)` for each operand of a terminator that names a block to branch to.
template <class Visit>
void for_each_target_word(const Module& module, Inst terminator, Visit visit) {
  if (terminator.is(Op::Branch)) {
    visit(1U);
  } else if (terminator.is(Op::BranchConditional)) {
    visit(2U);
    visit(3U);
  } else if (terminator.is(Op::Switch)) {
    const uint32_t step = module.operand_context(terminator).number_words + 1;
    for (uint32_t word = 2; word < terminator.size; word += step) visit(word);
  }
}

// Branch edges only, each once. A target that is no block of the function gives no edge.
class Cfg {
 public:
  // The function must have a body. `predecessors` may allocate from the arena later.
  Cfg(const Module& module, const Function& function, Arena& arena);

  uint32_t size() const { return blocks_.size(); }
  const Graph& successors() const { return successors_; }
  const Graph& predecessors() const {
    if (predecessors_.starts.empty()) predecessors_ = reversed(successors_, *arena_);
    return predecessors_;
  }
  const Dominators& dominators() const { return dominators_; }
  // Whether every branch target is a block of the function.
  bool is_complete() const { return is_complete_; }
  bool is_entry_targeted() const { return is_entry_targeted_; }

  BlockIndex block(Node node) const { return next(blocks_.first, node); }
  // kNoNode for a block of another function, and for an id that is no label of this one.
  Node node(BlockIndex index) const {
    return blocks_.contains(index) ? raw(index) - raw(blocks_.first) : kNoNode;
  }
  Node node(Id label_id) const {
    const IdRecord& record = module_->ids[label_id];
    return record.opcode == Op::Label ? node(BlockIndex{record.row}) : kNoNode;
  }

  InstIndex label_inst(Node of) const { return module_->blocks[block(of)].label; }
  Id label(Node of) const { return module_->real_inst(label_inst(of)).id(1); }
  Inst terminator(Node of) const {
    return module_->real_inst(module_->blocks[block(of)].terminator);
  }
  Op terminator_opcode(Node of) const {
    return module_->insts.opcode[module_->blocks[block(of)].terminator];
  }
  // The OpSelectionMerge or OpLoopMerge just before the terminator, if there is one.
  Inst merge_inst(Node of) const {
    const InstIndex index = previous(module_->blocks[block(of)].terminator);
    const bool is_merge =
        is_one_of(module_->insts.opcode[index], Op::SelectionMerge, Op::LoopMerge);
    return is_merge ? module_->real_inst(index) : Inst{};
  }

 private:
  void find_successors();
  uint32_t add_cases(Node source, std::span<Node> last_source, Node* targets);

  const Module* module_;
  Arena* arena_;
  IndexRange<BlockIndex> blocks_;
  Graph successors_;
  mutable Graph predecessors_;
  Dominators dominators_;
  bool is_complete_ = true;
  bool is_entry_targeted_ = false;
};

}  // namespace spvet
