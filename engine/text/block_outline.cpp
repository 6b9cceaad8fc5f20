#include "engine/text/block_outline.h"

#include <algorithm>
#include <map>
#include <optional>

#include "engine/text/id_facts.h"

namespace spvet::text {
namespace {

// The words of an instruction, which reads as 0 past its end.
uint32_t word_of(const Instruction& instruction, size_t word) {
  return word < instruction.words.size() ? instruction.words[word] : 0;
}

class Outliner {
 public:
  explicit Outliner(std::span<const Instruction> body) {
    for (size_t first = 0, last = 1; last <= body.size(); ++last) {
      if (last != body.size() && opcode_of(body[last].words) != Op::Label) continue;
      index_of_label_[word_of(body[first], 1)] = blocks_.size();
      blocks_.push_back({body.subspan(first, last - first)});
      first = last;
    }
  }

  std::vector<OutlinedBlock> run(bool reorders) {
    std::vector<size_t> order = search();
    for (size_t index = 0; index < blocks_.size(); ++index) {
      if (!blocks_[index].is_reached) order.push_back(index);
    }
    if (!reorders) std::ranges::sort(order);
    std::vector<OutlinedBlock> outline;
    outline.reserve(order.size());
    for (const size_t index : order)
      outline.push_back({blocks_[index].instructions, blocks_[index].depth.value_or(0)});
    return outline;
  }

 private:
  struct Block {
    std::span<const Instruction> instructions;
    std::optional<uint32_t> depth;  // the first block to name it decides
    bool is_reached = false;
  };
  struct Successor {
    uint32_t label;
    uint32_t deeper_by;
  };

  // In the order in which they are to appear.
  static std::vector<Successor> successors_of(std::span<const Instruction> block) {
    const Instruction& last = block.back();
    const Instruction& merge = block[block.size() - std::min<size_t>(block.size(), 2)];
    const bool is_loop = opcode_of(merge.words) == Op::LoopMerge;
    std::vector<Successor> all;
    if (opcode_of(last.words) == Op::Branch) {
      all = {{word_of(last, 1), is_loop ? 2U : 0U}};
    } else if (opcode_of(last.words) == Op::BranchConditional) {
      all = {{word_of(last, 2), 2}, {word_of(last, 3), 2}};
    } else if (opcode_of(last.words) == Op::Switch) {
      const size_t step = last.literal_type.word_count() + 1;
      for (size_t word = 2; word < last.words.size(); word += step)
        all.push_back({last.words[word], 2});
    }
    if (is_loop) all.push_back({word_of(merge, 2), 1});
    if (is_loop || opcode_of(merge.words) == Op::SelectionMerge)
      all.push_back({word_of(merge, 1), 0});
    return all;
  }

  // Gives the reverse postorder of a search that takes the last successor first.
  std::vector<size_t> search() {
    struct Step {
      size_t block;
      bool leaves;
    };
    std::vector<size_t> order;
    std::vector<Step> steps{{0, false}};
    blocks_[0].depth = 0;
    while (!steps.empty()) {
      const Step step = steps.back();
      steps.pop_back();
      if (step.leaves) order.push_back(step.block);
      Block& block = blocks_[step.block];
      if (block.is_reached) continue;
      block.is_reached = true;
      steps.push_back({step.block, true});
      // A merge block gets its depth before a branch can name it.
      std::vector<Successor> successors = successors_of(block.instructions);
      std::ranges::reverse(successors);
      const size_t end = steps.size();
      for (const Successor& one : successors) {
        const auto found = index_of_label_.find(one.label);
        if (found == index_of_label_.end()) continue;
        std::optional<uint32_t>& depth = blocks_[found->second].depth;
        depth = depth.value_or(block.depth.value_or(0) + one.deeper_by);
        steps.push_back({found->second, false});
      }
      std::reverse(steps.begin() + static_cast<ptrdiff_t>(end), steps.end());
    }
    std::ranges::reverse(order);
    return order;
  }

  std::vector<Block> blocks_;
  std::map<uint32_t, size_t> index_of_label_;
};

}  // namespace

std::vector<OutlinedBlock> outline_blocks(std::span<const Instruction> body, bool reorders) {
  return Outliner(body).run(reorders);
}

}  // namespace spvet::text
