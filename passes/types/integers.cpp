#include "passes/checker.h"

#include "passes/types/integers.rules.inc"

namespace spvet {

void check_integer_type(Checker& checker, Inst inst) {
  if (inst.word(3) > 1) checker.report(rule::integer_signedness, inst, inst.word(3), "0 or 1");
}

}  // namespace spvet
