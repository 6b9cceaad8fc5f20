#include "passes/interfaces/global_uses.h"

namespace spvet {

GlobalColumn<InstIndex> first_uses(Checker& checker, FunctionBits functions, Through through) {
  const Module& module = checker.module;
  const GlobalColumn<InstIndex> first(module, checker.scratch);
  const auto keep_earlier = [](InstIndex& known, InstIndex use) {
    if (known == InstIndex::none || use < known) known = use;
  };
  const auto note = [&](InstIndex definition, InstIndex use) {
    if (InstIndex* known = first.find(definition)) keep_earlier(*known, use);
  };
  for (const FunctionIndex index : module.all_functions()) {
    if (functions[index] == 0) continue;
    if (through == Through::variable_operands) {
      for (const VariableUse& use : checker.variable_uses(index))
        note(module.ids[use.variable].inst, use.inst);
      continue;
    }
    for (const InstIndex user : module.functions[index].insts) {
      for_each_dependency(module, user, [&](InstIndex definition) { note(definition, user); });
    }
  }
  if (through == Through::anything) spread_to_dependencies(module, first, keep_earlier);
  return first;
}

FunctionBits functions_of(Checker& checker, Stages stages) {
  const FunctionBits bits = make_function_bits(checker.module, checker.scratch);
  for (const FunctionIndex index : checker.module.all_functions()) {
    bits[index] = (checker.module.functions[index].stages & stages).bits();
  }
  return bits;
}

}  // namespace spvet
