// The rules on constructs against a version that lists each construct's blocks, as SPIR-V 2.11
// does.
#include <gtest/gtest.h>

#include <algorithm>
#include <bitset>
#include <random>

#include "tests/property/written_blocks.h"
#include "tests/support/corpus.h"

namespace spvet::test {
namespace {

constexpr size_t kMostBlocks = 64;
using Set = std::bitset<kMostBlocks>;

using Nodes = std::vector<Written>;

// Grows a structured function from one block, then redirects a few branches.
Nodes random_function(std::mt19937& random) {
  Nodes nodes{{{1}}, {}};
  for (auto steps = 1 + random() % 6; steps > 0; --steps) {
    const size_t at = random() % nodes.size();
    if (nodes[at].merge != kUnset) continue;
    const size_t next = nodes.size();
    nodes.push_back(nodes[at]);
    const auto kind = random() % 4;
    if (kind < 2) {
      nodes[at] = {{next + 1, next + 2}, next, kUnset, kind == 1};
      nodes.insert(nodes.end(), {{{next}}, {{next}}});
    } else {
      nodes[at] = {{next + 1}};
      nodes.insert(nodes.end(),
                   {{{next + 2, next}, next, next + kind * 2 % 4 + 1}, {{next + 3}}, {{next + 1}}});
    }
  }
  for (auto edits = random() % 3; edits > 0; --edits) {
    Written& node = nodes[random() % nodes.size()];
    if (node.targets.size() < 2) node.targets.emplace_back();
    if (node.merge == kUnset && random() % 2 == 0) node.targets.resize(1);
    node.targets.back() = 1 + random() % (nodes.size() - 1);
  }
  return nodes;
}

class NaiveStructure {
 public:
  explicit NaiveStructure(const Nodes& nodes) : nodes_(nodes), reachable_(reached(0, kUnset)) {
    for (size_t at = 0; at < nodes.size(); ++at) {
      const Written& node = nodes[at];
      if (!reachable_[at] || node.merge == kUnset) continue;
      Set blocks = dominated(at) & ~dominated(node.merge);
      if (node.continue_target != kUnset) {
        const Set continuing = continue_blocks(at);
        constructs_.push_back({at, node.continue_target, continuing, true});
        blocks &= ~continuing;
      }
      if (blocks.any()) constructs_.push_back({at, at, blocks, false});
    }
  }

  bool is_sound() const {
    for (const Construct& construct : constructs_) {
      for (size_t at = 0; at < nodes_.size(); ++at) {
        if (reachable_[at] && !is_sound(construct, at)) return false;
      }
    }
    return true;
  }

 private:
  struct Construct {
    size_t owner;
    size_t entry;
    Set blocks;
    bool is_continue;
  };

  Set reached(size_t from, size_t avoided) const {
    Set seen;
    for (std::vector<size_t> pending{from}; !pending.empty();) {
      const size_t at = pending.back();
      pending.pop_back();
      if (at == kUnset || at == avoided || seen[at]) continue;
      seen[at] = true;
      pending.insert(pending.end(), nodes_[at].targets.begin(), nodes_[at].targets.end());
      pending.insert(pending.end(), {nodes_[at].merge, nodes_[at].continue_target});
    }
    return seen;
  }

  Set dominated(size_t by) const { return reachable_ & ~reached(0, by); }

  bool branches(size_t from, size_t to) const {
    return std::count(nodes_[from].targets.begin(), nodes_[from].targets.end(), to) != 0;
  }

  // From the continue target to the block with the back edge.
  Set continue_blocks(size_t header) const {
    const size_t entry = nodes_[header].continue_target;
    const Set inside = dominated(header);
    size_t last = 0;
    while (!inside.test(last) || !branches(last, header)) ++last;
    return (dominated(entry) & ~dominated(last)).set(last);
  }

  // The smallest loop, continue construct or switch that holds the other construct.
  const Construct* around(const Construct& inner, bool counts_switches) const {
    const Construct* found = nullptr;
    for (const Construct& outer : constructs_) {
      const Written& owner = nodes_[outer.owner];
      const bool counts = owner.continue_target != kUnset || (counts_switches && owner.is_switch);
      if (counts && outer.blocks[inner.entry] &&
          (found == nullptr || outer.blocks.count() < found->blocks.count())) {
        found = &outer;
      }
    }
    return found;
  }

  bool may_leave(const Construct& construct, size_t to) const {
    const Written& owner = nodes_[construct.owner];
    if (to == owner.merge) return true;
    if (owner.continue_target != kUnset)
      return to == (construct.is_continue ? construct.owner : owner.continue_target);
    const Construct* breakable = around(construct, true);
    if (breakable != nullptr && to == nodes_[breakable->owner].merge) return true;
    const Construct* loop = around(construct, false);
    return loop != nullptr &&
           is_one_of(to, nodes_[loop->owner].merge, nodes_[loop->owner].continue_target);
  }

  bool is_sound(const Construct& construct, size_t at) const {
    const Written& node = nodes_[at];
    const Set& blocks = construct.blocks;
    if (blocks[at] && at != construct.owner && node.merge != kUnset && !blocks[node.merge])
      return false;
    for (const size_t to : node.targets) {
      if (blocks[at] && !blocks[to] && !may_leave(construct, to)) return false;
      if (blocks[at] || !blocks[to]) continue;
      if (to != construct.entry) return false;
      const Set loop = dominated(construct.owner) & ~dominated(nodes_[construct.owner].merge);
      if (to != construct.owner && !loop[at]) return false;
    }
    return true;
  }

  const Nodes& nodes_;
  Set reachable_;
  std::vector<Construct> constructs_;
};

TEST(Constructs, AgreeWithListsOfBlocksOnRandomGraphs) {
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  Validator validator;
  int verdicts[2] = {};
  for (int round = 0; round < 5000; ++round) {
    const Nodes nodes = random_function(random);
    const std::vector<uint32_t> words = assembled(assembly_of(nodes));
    validator.validate(std::as_bytes(std::span(words)), {});
    bool is_sound = true;
    bool has_constructs = true;
    for (const Diagnostic& diagnostic : validator.diagnostics()) {
      const std::string_view code = diagnostic.rule->code;
      if (is_one_of(code, "unstructured-exit", "unstructured-entry", "merge-outside-construct")) {
        is_sound = false;
      } else if (code != "block-before-dominator") {
        has_constructs = false;
      }
    }
    if (!has_constructs) continue;
    ASSERT_EQ(is_sound, NaiveStructure(nodes).is_sound()) << assembly_of(nodes);
    ++verdicts[is_sound ? 1 : 0];
  }
  EXPECT_GT(verdicts[0], 100);
  EXPECT_GT(verdicts[1], 100);
}

}  // namespace
}  // namespace spvet::test
