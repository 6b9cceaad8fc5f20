// Operations among the active invocations of a subgroup.
#include <bit>
#include <optional>

#include "passes/common/scope.h"

#include "passes/groups/non_uniform.rules.inc"

namespace spvet {
namespace {

bool is_partitioned(GroupOperation operation) {
  return is_one_of(operation, GroupOperation::PartitionedReduceEXT,
                   GroupOperation::PartitionedInclusiveScanEXT,
                   GroupOperation::PartitionedExclusiveScanEXT);
}

void check_cluster_size(Checker& checker, Inst inst, const Rule& if_uneven) {
  if (!checker.expect_operand(inst, 6, kUnsigned.scalar()) || !checker.expect_constant(inst, 6)) {
    return;
  }
  const std::optional<uint64_t> size = checker.module.fixed_integer(inst.id(6));
  if (size && !std::has_single_bit(*size) &&
      (if_uneven.group == Group::core || checker.wants(if_uneven.group))) {
    checker.report(if_uneven, inst, *size);
  }
}

}  // namespace

void check_non_uniform_scope(Checker& checker, Inst inst) {
  const std::optional<Scope> scope = known_scope(checker, inst, 3);
  if (scope == Scope::Subgroup && checker.type_of(inst, 3).width == 32) return;
  const bool subgroup_only = checker.vulkan() && checker.options.target.api_version > 10;
  const bool takes_workgroup = inst.is(Op::GroupNonUniformRotateKHR) && !subgroup_only;
  if (!scope || scope == Scope::Subgroup || (scope == Scope::Workgroup && takes_workgroup)) {
    check_execution_scope(checker, inst, 3);
    return;
  }
  checker.report(rule::execution_scope_not_allowed, inst,
                 checker.if_vulkan(vuid::StandaloneSpirv_None_04642), *scope,
                 takes_workgroup ? "Workgroup or Subgroup" : "Subgroup");
}

void check_non_uniform_reduction(Checker& checker, Inst inst) {
  const auto operation = inst.as<GroupOperation>(4);
  if (!inst.has(6)) {
    if (is_partitioned(operation)) {
      checker.report(rule::group_operand_missing, inst, operation, "a ballot");
    } else if (operation == GroupOperation::ClusteredReduce) {
      checker.report(rule::group_operand_missing, inst, operation, "a cluster size");
    }
  } else if (is_partitioned(operation)) {
    checker.expect_operand(inst, 6, kInt.vector(4));
  } else {
    check_cluster_size(checker, inst, rule::reduction_cluster_size);
  }
}

void check_non_uniform_lane(Checker& checker, Inst inst) {
  if (checker.module.version < 5 && !checker.module.is_constant(inst.id(5))) {
    checker.wrong_definition(inst, 5, "a constant, before SPIR-V 1.5");
  }
}

void check_quad_swap(Checker& checker, Inst inst) {
  if (!checker.expect_constant(inst, 5) || !checker.wants(Group::strict)) return;
  const uint64_t direction = checker.module.fixed_integer(inst.id(5)).value_or(0);
  if (direction > 2) checker.report(rule::quad_swap_direction, inst, direction);
}

void check_ballot_bit_count(Checker& checker, Inst inst) {
  using enum GroupOperation;
  const auto operation = inst.as<GroupOperation>(4);
  if (checker.vulkan() && !is_one_of(operation, Reduce, InclusiveScan, ExclusiveScan)) {
    checker.wrong_value(inst, 4, operation, "Reduce, InclusiveScan or ExclusiveScan",
                        vuid::StandaloneSpirv_OpGroupNonUniformBallotBitCount_04685);
  }
}

void check_non_uniform_rotate(Checker& checker, Inst inst) {
  if (inst.has(6)) check_cluster_size(checker, inst, rule::rotate_cluster_size);
}

}  // namespace spvet
