// What the specifications ask of group instructions beyond the core rules.
#include <optional>

#include "passes/common/scope.h"

#include "passes/groups/strict.rules.inc"

namespace spvet {
namespace {

constexpr TypeClass kBallot = kInt.vector(4).bits(32);

void expect_group_result(Checker& checker, Inst inst, TypeClass wanted) {
  if (wanted.matches(checker.result_type(inst))) return;
  checker.report(rule::group_value_type, inst, "the result", checker.result_type(inst), wanted);
}

void wrong_group_operand(Checker& checker, Inst inst, uint32_t word, Arg wanted) {
  checker.report(rule::group_value_type, inst, OperandName{inst, word}, checker.type_of(inst, word),
                 wanted);
}

void expect_group_operand(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  if (!wanted.matches(checker.type_of(inst, word)))
    wrong_group_operand(checker, inst, word, wanted);
}

void expect_value_like_result(Checker& checker, Inst inst, uint32_t word, TypeClass wanted) {
  const Type& result = checker.result_type(inst);
  if (wanted.matches(result) && checker.type_of(inst, word) != result) {
    wrong_group_operand(checker, inst, word, result);
  }
  expect_group_result(checker, inst, wanted);
}

TypeClass reduced_class(Inst inst) {
  using enum Op;
  if (inst.is(GroupLogicalAndKHR, GroupLogicalOrKHR, GroupLogicalXorKHR)) return kBool;
  return inst.is(GroupFMulKHR, GroupFAddNonUniformAMD, GroupFMinNonUniformAMD,
                 GroupFMaxNonUniformAMD)
             ? kFloat
             : kInt;
}

}  // namespace

void check_collective_scope(Checker& checker, Inst inst) {
  if (!checker.wants(Group::strict)) return;
  const uint32_t word = inst.is(Op::GroupWaitEvents) ? 1 : 3;
  expect_group_operand(checker, inst, word, kInt32Scalar);
  const std::optional<Scope> scope = known_scope(checker, inst, word);
  const bool workgroup_only = checker.opencl() && inst.is(Op::GroupAsyncCopy, Op::GroupWaitEvents);
  if (!scope || scope == Scope::Workgroup || (scope == Scope::Subgroup && !workgroup_only)) return;
  checker.report(rule::collective_scope, inst, *scope,
                 workgroup_only ? "Workgroup" : "Workgroup or Subgroup");
}

void check_opencl_barrier_scope(Checker& checker, Inst inst) {
  if (!checker.opencl() || !checker.wants(Group::strict)) return;
  const std::optional<Scope> scope = known_scope(checker, inst, 1);
  if (scope && !is_one_of(*scope, Scope::Workgroup, Scope::Subgroup)) {
    checker.report(rule::collective_scope, inst, *scope, "Workgroup or Subgroup");
  }
}

void check_ballot_width(Checker& checker, Inst inst) {
  if (!checker.wants(Group::strict)) return;
  const uint32_t word = inst.is(Op::GroupNonUniformBallotBitCount) ? 5 : 4;
  if (inst.is(Op::GroupNonUniformBallot)) {
    if (kUnsigned.vector(4).matches(checker.result_type(inst))) {
      expect_group_result(checker, inst, kBallot);
    }
  } else if (kUnsigned.vector(4).matches(checker.type_of(inst, word))) {
    expect_group_operand(checker, inst, word, kBallot);
  }
}

void check_extended_reduction(Checker& checker, Inst inst) {
  if (checker.wants(Group::strict)) expect_value_like_result(checker, inst, 5, reduced_class(inst));
}

void check_subgroup_types(Checker& checker, Inst inst) {
  if (!checker.wants(Group::strict)) return;
  switch (inst.opcode) {
    case Op::GroupBroadcast:
      expect_group_operand(checker, inst, 5, kInt.count(1, 3));
      break;
    case Op::SubgroupReadInvocationKHR:
      expect_group_operand(checker, inst, 4, kInt.scalar());
      [[fallthrough]];
    case Op::SubgroupFirstInvocationKHR:
      expect_value_like_result(checker, inst, 3, kNumericOrBool);
      break;
    case Op::SubgroupBallotKHR:
      expect_group_result(checker, inst, kBallot);
      expect_group_operand(checker, inst, 3, kBool.scalar());
      break;
    case Op::GroupNonUniformPartitionEXT:
      expect_group_result(checker, inst, kBallot);
      expect_group_operand(checker, inst, 3, kNumericOrBool);
      break;
    case Op::SubgroupAllEqualKHR:
      expect_group_result(checker, inst, kBool.scalar());
      break;
    default:
      expect_value_like_result(checker, inst, 3, kBool.scalar());
  }
}

}  // namespace spvet
