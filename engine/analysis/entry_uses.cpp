#include "engine/analysis/entry_uses.h"

#include <algorithm>

#include "engine/base/sort.h"

namespace spvet {

EntryUses::EntryUses(const Module& module, const UseGraph& graph, Arena& arena, Reporter& budget)
    : module_(module),
      graph_(graph),
      arena_(arena),
      budget_(budget),
      users_(module, arena),
      reach_(arena.zeroed<uint64_t>(graph.size())),
      reached_(arena),
      pending_(arena),
      variables_(arena) {}

void EntryUses::find(std::span<const EntryPoint> batch) {
  for (const InstIndex variable : variables_) users_[variable] = 0;
  for (const Node node : reached_) reach_[node] = 0;
  variables_.truncate(0);
  reached_.truncate(0);

  for (size_t index = 0; index < batch.size(); ++index) {
    if (batch[index].function == FunctionIndex::none) continue;
    reach(raw(batch[index].function), uint64_t{1} << index);
  }
  uint32_t visited = 0;
  while (visited < reached_.size()) {
    const Node user = reached_[visited++];
    pay(1 + graph_.successor_count(user) + graph_.variables(user).size());
    graph_.for_each_successor(user, [&](Node used) { reach(used, reach_[user]); });
  }
  if (batch.size() > 1) settle_bits();
  for (const Node node : reached_) {
    for (const VariableUse& use : graph_.variables(node)) {
      const InstIndex variable = module_.ids[use.variable].inst;
      variables_.push_if(users_[variable] == 0, variable);
      users_[variable] |= reach_[node];
    }
  }
  is_first_batch_ = false;
}

void EntryUses::reach(Node node, uint64_t entries) {
  reached_.push_if(reach_[node] == 0, node);
  reach_[node] |= entries;
}

// With users first, one visit each is enough unless there is recursion.
void EntryUses::settle_bits() {
  if (rank_.empty()) {
    rank_ = arena_.uninitialized<uint32_t>(graph_.size());
    uint32_t next_rank = 0;
    graph_.for_each_in_order([&](Node node) { rank_[node] = next_rank++; });
  }
  for (const Node node : reached_) pending_.push(node);
  heap_sort(pending_, [&](Node a, Node b) { return rank_[a] < rank_[b]; });
  uint32_t lowest_visited = ~0U;
  while (!pending_.empty()) {
    const Node user = pending_.pop();
    pay(1 + graph_.successor_count(user));
    lowest_visited = std::min(lowest_visited, rank_[user]);
    graph_.for_each_successor(user, [&](Node used) {
      if ((reach_[user] & ~reach_[used]) == 0) return;
      reach_[used] |= reach_[user];
      pending_.push_if(rank_[used] >= lowest_visited, used);
    });
  }
}

void EntryUses::pay(size_t work) const {
  if (!is_first_batch_) budget_.spend(work);
}

}  // namespace spvet
