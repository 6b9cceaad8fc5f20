// Ray queries.
#include "passes/rays/operands.h"

#include "passes/rays/queries.rules.inc"

namespace spvet {

void check_ray_query_source(Checker& checker, Inst inst) {
  const uint32_t word = checker.module.result(inst) == Id::none ? 1 : 3;
  // The signature reports any other type.
  if (!checker.type_of(inst, word).pointee().is(Op::TypeRayQueryKHR)) return;
  if (!is_one_of(checker.module.opcode_of(inst.id(word)), Op::Variable, Op::FunctionParameter,
                 Op::AccessChain, Op::InBoundsAccessChain)) {
    checker.wrong_definition(inst, word, "a variable, a parameter or an access chain");
  }
}

void check_ray_query_flags(Checker& checker, Inst inst) { check_ray_flags(checker, inst, 3); }

}  // namespace spvet
