// FPFastMathDefault replaces the older ways to control floating-point optimizations.
#include "engine/analysis/call_graph.h"
#include "engine/analysis/global_uses.h"
#include "passes/framework/checker.h"

#include "passes/modes/fast_math.rules.inc"

namespace spvet {
namespace {

bool is_replaced(const Decorated& decorated) {
  return decorated.kind == Decoration::NoContraction ||
         (decorated.kind == Decoration::FPFastMathMode &&
          has_bit(decorated.value, FPFastMathMode::Fast));
}

}  // namespace

void check_decorations_under_fast_math_default(Checker& checker) {
  const Module& module = checker.module;

  Vec<Decorated> replaced(checker.scratch);
  for (const Decorated& decorated : module.decoration_table.rows)
    replaced.push_if(is_replaced(decorated), decorated);
  if (replaced.empty()) return;

  const FunctionBits has_default =
      functions_under(module, ExecutionMode::FPFastMathDefault, checker.scratch);
  const GlobalColumn<InstIndex> first_use = first_uses(
      checker.module, checker.facts.variable_uses, has_default, Through::anything, checker.scratch);
  for (const Decorated& decorated : replaced) {
    const Inst target = module.def(decorated.target);
    InstIndex place = first_use.get(target.index);
    if (!target.is(Op::Function) && has_default[module.function_containing(target.index)] != 0)
      place = target.index;
    if (place == InstIndex::none) continue;
    // QUIRK(fast-math-from-group): spirv-val sees only what is applied without a group.
    checker.report(is_direct(module, decorated) ? rule::fast_math_decoration
                                                : rule::fast_math_group_decoration,
                   place, decorated.target,
                   decorated.kind == Decoration::NoContraction ? "NoContraction" : "the Fast flag");
  }
}

}  // namespace spvet
