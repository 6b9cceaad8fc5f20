// What a hook on entry points is told about one.
#pragma once

#include "engine/analysis/entry_uses.h"
#include "engine/analysis/output_effects.h"
#include "passes/framework/checker.h"

namespace spvet {

// Steps through the entry points in order.
class EntryFacts {
 public:
  explicit EntryFacts(Checker& checker) : checker_(checker), variables_(checker.kept) {}

  void enter(uint32_t index);

  const EntryPoint& point() const { return checker_.module.entry_points[index_]; }
  ExecutionModel model() const { return point().model; }
  Inst inst() const { return checker_.module.inst(point().inst); }
  const Function& function() const { return checker_.module.functions[point().function]; }
  Inst mode(ExecutionMode mode) const { return checker_.module.find_mode(point().function, mode); }
  std::optional<WorkgroupExtents> workgroup_size() const {
    return find_workgroup_size(checker_.module, checker_.facts.size_builtin(), point().function);
  }
  // The ids that its OpEntryPoint lists.
  std::span<const uint32_t> interface() const { return inst().words(point().interface_word); }
  // The global variables that it uses statically. They are found on first use.
  std::span<const InstIndex> used_variables();
  const OutputEffects& output_effects() const;

 private:
  static constexpr uint32_t kNoBatch = ~0U;

  Checker& checker_;
  uint32_t index_ = 0;
  EntryUses* uses_ = nullptr;
  uint32_t batch_ = kNoBatch;
  bool has_variables_ = false;
  Vec<InstIndex> variables_;
};

}  // namespace spvet
