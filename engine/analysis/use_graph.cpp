#include "engine/analysis/use_graph.h"

#include "engine/analysis/global_uses.h"

namespace spvet {
namespace {

bool is_extended(const Module& module, InstIndex inst) {
  return is_one_of(module.insts.opcode[inst], Op::ExtInst, Op::ExtInstWithForwardRefsKHR);
}

}  // namespace

UseGraph::UseGraph(const Module& module, VariableUses uses, bool fast_paths, Arena& arena)
    : module_(module), uses_(uses) {
  if (!fast_paths || may_lead_through_globals(arena)) add_globals(arena);
}

// Usually only debug information names variables at module scope, and nothing names that.
bool UseGraph::may_lead_through_globals(Arena& arena) const {
  const std::span<const VariableUse> uses = uses_[FunctionIndex::none];
  if (uses.empty()) return false;
  const GlobalColumn<bool> is_user(module_, arena);
  for (const VariableUse& use : uses) {
    if (!is_extended(module_, use.inst)) return true;
    if (bool* cell = is_user.find(use.inst)) *cell = true;
  }
  for (const InstIndex index : InstRange{uses.front().inst, module_.all_insts().last}) {
    if (!is_extended(module_, index)) continue;
    for (const uint32_t id : module_.inst(index).words(3)) {
      if (is_user.get(module_.ids[Id{id}].inst)) return true;
    }
  }
  return false;
}

void UseGraph::add_globals(Arena& arena) {
  const InstRange globals = module_.section(Section::globals);
  const auto node_of = [&](InstIndex global) {
    return function_count() + raw(global) - raw(globals.first);
  };
  of_globals_ = arena.zeroed<std::span<const VariableUse>>(globals.size());
  named_globals_ = arena.zeroed<std::span<const Node>>(size());
  for (const VariableUse& use : uses_[FunctionIndex::none]) {
    if (!globals.contains(use.inst)) continue;
    std::span<const VariableUse>& own = of_globals_[raw(use.inst) - raw(globals.first)];
    own = {own.empty() ? &use : own.data(), own.size() + 1};
  }

  Vec<Node> edges(arena);
  const auto add_edges = [&](Node node, InstRange users) {
    const uint32_t first = edges.size();
    for (const InstIndex user : users) {
      for_each_dependency(module_, user, [&](InstIndex named) {
        // Only an extended instruction may use another's result.
        if (!globals.contains(named) || named >= user ||
            (is_extended(module_, named) && !is_extended(module_, user))) {
          return;
        }
        const Node global = node_of(named);
        edges.push_if(!variables(global).empty() || !named_globals_[global].empty(), global);
      });
    }
    named_globals_[node] = edges.span().subspan(first);
  };
  for (const InstIndex global : globals) add_edges(node_of(global), {global, next(global)});
  for (const FunctionIndex function : module_.all_functions()) {
    add_edges(raw(function), module_.functions[function].insts);
  }
}

}  // namespace spvet
