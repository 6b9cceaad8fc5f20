// The global variables that entry points use.
#pragma once

#include "engine/analysis/global_uses.h"
#include "engine/analysis/use_graph.h"
#include "engine/diagnostics/diagnostic.h"

namespace spvet {

// Takes entry points 64 at a time, a bit each. A batch visits only what it reaches.
class EntryUses {
 public:
  static constexpr size_t kBatchSize = 64;

  // Every batch but the first pays the budget.
  EntryUses(const Module& module, const UseGraph& graph, Arena& arena, Reporter& budget);

  // Forgets the last batch.
  void find(std::span<const EntryPoint> batch);

  // Those that any entry point of the batch uses, and a bit for each that does.
  std::span<const InstIndex> variables() const { return variables_.span(); }
  uint64_t users(InstIndex variable) const { return users_[variable]; }

 private:
  void reach(Node node, uint64_t entries);
  void settle_bits();
  void pay(size_t work) const;

  const Module& module_;
  const UseGraph& graph_;
  Arena& arena_;
  Reporter& budget_;
  bool is_first_batch_ = true;
  GlobalColumn<uint64_t> users_;
  std::span<uint64_t> reach_;  // by node
  std::span<uint32_t> rank_;
  Vec<Node> reached_;
  Vec<Node> pending_;
  Vec<InstIndex> variables_;
};

}  // namespace spvet
