// That a function and its parameters agree with its type.
#include "passes/framework/checker.h"

#include "passes/functions/signatures.rules.inc"

namespace spvet {
namespace {

void check_parameters(Checker& checker, const Type& signature) {
  const Module& module = checker.module;
  const Function& function = checker.current.function();
  uint32_t position = 0;
  for (InstIndex index = function.insts.first; position < function.parameter_count;
       index = next(index)) {
    const Inst parameter = module.inst(index);
    if (!parameter.is(Op::FunctionParameter)) continue;
    if (position == signature.count) {
      checker.report(rule::parameter_extra, parameter, function.id, function.parameter_count,
                     signature.count);
      return;
    }
    const Type& wanted = module.member(signature, position++);
    if (wanted.exists() && checker.result_type(parameter).exists()) {
      checker.expect_result(parameter, wanted);
    }
  }
  if (position < signature.count) {
    checker.report(rule::parameter_missing, function.insts.first, function.id, position,
                   signature.count);
  }
}

}  // namespace

void check_function_signature(Checker& checker, Inst inst) {
  if (!checker.expect_definition(inst, 4, Op::TypeFunction)) return;
  const Type& signature = checker.module.type(inst.id(4));
  checker.expect_result(inst, signature.element());
  check_parameters(checker, signature);
}

}  // namespace spvet
