#include "passes/interfaces/use_summaries.h"

#include <algorithm>

#include "engine/analysis/global_uses.h"
#include "engine/base/sort.h"
#include "passes/interfaces/steps.h"

namespace spvet {
namespace {

constexpr uint32_t kSummaryLimit = 64;

// The variables that matter in a function's call tree, if there are few.
struct Summary {
  std::span<const InstIndex> variables;
  bool is_complete;
};

StorageClass storage_of(const Module& module, InstIndex variable) {
  return module.inst(variable).as<StorageClass>(3);
}

bool matters(const Module& module, InstIndex variable) {
  const StorageClass storage = storage_of(module, variable);
  return is_listable(module, storage) || storage == StorageClass::PushConstant;
}

class Summaries {
 public:
  Summaries(Checker& checker, const UseGraph& graph)
      : checker_(checker),
        module_(checker.module),
        graph_(graph),
        summaries_(checker.scratch.zeroed<Summary>(graph.size())),
        last_user_(module_, checker.scratch),
        found_(checker.scratch) {
    graph.for_each_in_order([&](Node node) { summaries_[node] = summarize(node); });
  }

  const Summary& operator[](FunctionIndex function) const { return summaries_[raw(function)]; }

 private:
  void add(InstIndex variable, Node user) {
    if (last_user_[variable] == user) return;
    last_user_[variable] = user;
    found_.push_if(matters(module_, variable), variable);
  }

  Summary summarize(Node node) {
    found_.truncate(0);
    for (const VariableUse& use : graph_.variables(node)) add(module_.ids[use.variable].inst, node);
    Summary largest{{}, true};
    bool is_complete = true;
    graph_.for_each_successor(node, [&](Node used) {
      const Summary& part = summaries_[used];
      is_complete &= part.is_complete;
      for (const InstIndex variable : part.variables) add(variable, node);
      if (part.variables.size() > largest.variables.size()) largest = part;
    });
    if (!is_complete || found_.size() > kSummaryLimit) return {};
    if (found_.size() == largest.variables.size()) return largest;
    const std::span<InstIndex> variables = checker_.scratch.uninitialized<InstIndex>(found_.size());
    std::copy(found_.begin(), found_.end(), variables.begin());
    return {variables, true};
  }

  Checker& checker_;
  const Module& module_;
  const UseGraph& graph_;
  std::span<Summary> summaries_;
  GlobalColumn<Node> last_user_;
  Vec<InstIndex> found_;
};

// What one entry point lists.
class Listing {
 public:
  explicit Listing(Checker& checker)
      : module_(checker.module), last_lister_(module_, checker.scratch) {}

  void read(const EntryPoint& entry) {
    entry_ = entry.inst;
    for (const uint32_t id : module_.inst(entry.inst).words(entry.interface_word)) {
      const InstIndex variable = module_.ids[Id{id}].inst;
      if (InstIndex* lister = last_lister_.find(variable)) *lister = entry_;
    }
  }

  // Whether it may use them all. It takes no longer than the list, but for repeats.
  bool allows(std::span<const InstIndex> variables) const {
    InstIndex push_constants = InstIndex::none;
    for (const InstIndex variable : variables) {
      const StorageClass storage = storage_of(module_, variable);
      if (is_listable(module_, storage) && last_lister_.get(variable) != entry_) return false;
      if (storage != StorageClass::PushConstant) continue;
      if (!is_one_of(push_constants, InstIndex::none, variable)) return false;
      push_constants = variable;
    }
    return true;
  }

 private:
  const Module& module_;
  GlobalColumn<InstIndex> last_lister_;
  InstIndex entry_ = InstIndex::none;
};

// The variables that matter in what is called, named or serves several entry points. An entry point
// can use no more than these and those of its own function, and over one call tree it uses just
// those.
class SharedUses {
 public:
  SharedUses(Checker& checker, const UseGraph& graph)
      : module_(checker.module),
        graph_(graph),
        users_(checker.scratch.zeroed<uint32_t>(graph.size())),
        variables_(checker.scratch) {
    for (const EntryPoint& entry : module_.entry_points) ++users_[raw(entry.function)];
    graph.for_each_in_order([&](Node node) {
      graph.for_each_successor(node, [&](Node used) { users_[used] = kSeveral; });
    });
    graph.for_each_in_order([&](Node node) {
      if (users_[node] >= kSeveral) add_uses(node);
    });
    heap_sort(variables_);
    variables_.truncate(static_cast<uint32_t>(std::unique(variables_.begin(), variables_.end()) -
                                              variables_.begin()));
  }

  bool are_allowed(const Listing& listing, FunctionIndex function) {
    const uint32_t shared = variables_.size();
    if (users_[raw(function)] < kSeveral) add_uses(raw(function));
    const bool allowed = listing.allows(variables_.span());
    variables_.truncate(shared);
    return allowed;
  }

 private:
  static constexpr uint32_t kSeveral = 2;

  void add_uses(Node node) {
    for (const VariableUse& use : graph_.variables(node)) {
      const InstIndex variable = module_.ids[use.variable].inst;
      variables_.push_if(matters(module_, variable), variable);
    }
  }

  const Module& module_;
  const UseGraph& graph_;
  std::span<uint32_t> users_;  // a successor counts as having several
  Vec<InstIndex> variables_;
};

}  // namespace

std::span<const EntryPoint> entry_points_in_doubt(Checker& checker, const UseGraph& graph) {
  Listing listing(checker);
  SharedUses shared(checker, graph);
  std::optional<Summaries> summaries;
  Vec<EntryPoint> in_doubt(checker.scratch);
  for (const EntryPoint& entry : checker.module.entry_points) {
    listing.read(entry);
    if (shared.are_allowed(listing, entry.function)) continue;
    if (!summaries) summaries.emplace(checker, graph);
    const Summary& summary = (*summaries)[entry.function];
    if (summary.is_complete && listing.allows(summary.variables)) continue;
    in_doubt.push(entry);
  }
  return in_doubt.span();
}

}  // namespace spvet
