#include "passes/common/members.h"

#include "passes/common/members.rules.inc"

namespace spvet {

bool wrong_member(Checker& checker, Inst inst, uint32_t word) {
  if (!checker.expect_definition(inst, word, Op::TypeStruct)) return false;
  return checker.report(rule::no_such_member, inst, inst.word(word + 1), inst.id(word),
                        checker.module.type(inst.id(word)).count);
}

}  // namespace spvet
