// Which functions depend on a type, constant or variable, directly or through other globals.
#pragma once

#include "engine/analysis/call_graph.h"
#include "engine/analysis/variable_uses.h"

namespace spvet {

// A value for each instruction among the types, constants and global variables; zero at first.
template <class T>
class GlobalColumn {
 public:
  GlobalColumn(const Module& module, Arena& arena)
      : range_(module.section(Section::globals)), cells_(arena.zeroed<T>(range_.size())) {}

  T& operator[](InstIndex global) const { return cells_[raw(global) - raw(range_.first)]; }
  // Null for any other instruction.
  T* find(InstIndex inst) const {
    return range_.contains(inst) ? &cells_[raw(inst) - raw(range_.first)] : nullptr;
  }
  T get(InstIndex inst) const {
    const T* cell = find(inst);
    return cell != nullptr ? *cell : T{};
  }

 private:
  InstRange range_;
  std::span<T> cells_;
};

// Calls `visit(definition)` for each id that an instruction uses, and for its result type.
template <class Visit>
void for_each_dependency(const Module& module, InstIndex user, Visit visit) {
  const Inst inst = module.inst(user);
  visit(module.result_type(inst).inst);
  for_each_used_id(module, inst, [&](Id id, uint32_t /*word*/) { visit(module.ids[id].inst); });
}

// Calls `merge(cell, user's cell)` from each global with a value to the globals that it is made of.
template <class T, class Merge>
void spread_to_dependencies(const Module& module, const GlobalColumn<T>& column, Merge merge) {
  const InstRange globals = module.section(Section::globals);
  for (InstIndex user = globals.last; user != globals.first;) {
    user = previous(user);
    const T value = column.get(user);
    if (value == T{}) continue;
    for_each_dependency(module, user, [&](InstIndex definition) {
      if (T* cell = column.find(definition)) merge(*cell, value);
    });
  }
}

// Finding only the direct uses of variables is much quicker.
enum class Through : uint8_t { variable_operands, anything };

// For each global, the first instruction that depends on it in a function with any bit set.
GlobalColumn<InstIndex> first_uses(const Module& module, VariableUses uses, FunctionBits functions,
                                   Through through, Arena& arena);

}  // namespace spvet
