#include "engine/analysis/global_uses.h"

namespace spvet {

GlobalColumn<InstIndex> first_uses(const Module& module, VariableUses uses, FunctionBits functions,
                                   Through through, Arena& arena) {
  const GlobalColumn<InstIndex> first(module, arena);
  const auto keep_earlier = [](InstIndex& known, InstIndex use) {
    if (known == InstIndex::none || use < known) known = use;
  };
  const auto note = [&](InstIndex definition, InstIndex use) {
    if (InstIndex* known = first.find(definition)) keep_earlier(*known, use);
  };
  for (const FunctionIndex index : module.all_functions()) {
    if (functions[index] == 0) continue;
    if (through == Through::variable_operands) {
      for (const VariableUse& use : uses[index]) note(module.ids[use.variable].inst, use.inst);
      continue;
    }
    for (const InstIndex user : module.functions[index].insts) {
      for_each_dependency(module, user, [&](InstIndex definition) { note(definition, user); });
    }
  }
  if (through == Through::anything) spread_to_dependencies(module, first, keep_earlier);
  return first;
}

}  // namespace spvet
