// The universal limits. Those on ids, indexes and nesting are checked with what they count.
#include "passes/framework/checker.h"

#include "passes/module/limits.rules.inc"

namespace spvet {
namespace {

void check_limit(Checker& checker, Place place, const char* what, size_t found, uint32_t limit) {
  if (found > limit) checker.report(rule::limit_exceeded, place, what, found, limit);
}

void check_variable_limit(Checker& checker, Section section, const char* what, uint32_t limit) {
  const InstRange range = checker.module.section(section);
  if (range.size() <= limit) return;
  size_t typed = 0;
  size_t untyped = 0;
  for (const InstIndex index : range) {
    typed += one_if(checker.module.insts.opcode[index] == Op::Variable);
    untyped += one_if(checker.module.insts.opcode[index] == Op::UntypedVariableKHR);
  }
  // QUIRK(untyped-variables-uncounted): spirv-val leaves them out.
  check_limit(checker, kWholeModule, what, typed, limit);
  if (typed <= limit && typed + untyped > limit) {
    checker.report(rule::untyped_variable_limit, kWholeModule, what, typed + untyped, limit);
  }
}

}  // namespace

void check_struct_limits(Checker& checker, Inst inst) {
  const Limits& limits = checker.options.limits;
  const Type& type = checker.module.type(inst.id(1));
  check_limit(checker, inst, "number of members", type.count, limits.struct_members);
  // The structs around the first one that is too deep are no further faults.
  if (type.struct_depth - 1 == limits.struct_depth) {
    check_limit(checker, inst, "nesting depth of structs", type.struct_depth, limits.struct_depth);
  }
}

void check_parameter_limit(Checker& checker, Inst inst) {
  const uint32_t count = inst.size - 3U;
  const uint32_t limit = checker.options.limits.function_args;
  if (count > limit) checker.report(rule::too_many_parameters, inst, count, limit);
}

void check_switch_limit(Checker& checker, Inst inst) {
  const uint32_t pair_words = checker.module.operand_context(inst).number_words + 1;
  check_limit(checker, inst, "number of cases", (inst.size - 3U) / pair_words,
              checker.options.limits.switch_branches);
}

void check_variable_limits(Checker& checker) {
  const Limits& limits = checker.options.limits;
  // QUIRK(locals-counted-together): spirv-val adds up the local variables of all functions.
  check_variable_limit(checker, Section::functions, "number of local variables",
                       limits.local_variables);
  check_variable_limit(checker, Section::globals, "number of global variables",
                       limits.global_variables);
}

}  // namespace spvet
