// Subgroup operations: their stages and their types, and uniform control flow in subgroups.
#include "engine/analysis/call_graph.h"
#include "passes/common/repacking.h"
#include "passes/device/first_causes.h"

#include "passes/device/group_operations.rules.inc"

namespace spvet {
namespace {

struct GroupOperationRows {
  Requirement stage;
  Requirement quad_stage;
  Requirement extended_type;
};

constexpr GroupOperationRows group_operation_rows(const Rule& on_stage, const Rule& on_feature) {
  return {{&on_stage,
           vuid::RuntimeSpirv_None_06343,
           Test::in_stages,
           "subgroup operations",
           {Key::subgroupSupportedStages}},
          {&on_feature,
           vuid::RuntimeSpirv_None_06342,
           Test::any_of,
           "a quad operation outside fragment and compute shaders",
           {Key::subgroupQuadOperationsInAllStages}},
          {&on_feature,
           vuid::RuntimeSpirv_None_06275,
           Test::any_of,
           "a subgroup operation on 8-, 16- or 64-bit values",
           {Key::shaderSubgroupExtendedTypes}}};
}

constexpr GroupOperationRows kGroupOperations =
    group_operation_rows(rule::device_stage, rule::device_feature);
// For the instructions and operands that Khronos' layer passes over.
constexpr GroupOperationRows kStrictGroupOperations =
    group_operation_rows(rule::device_stage_strict, rule::device_feature_strict);

constexpr Requirement kClusteredRotation{&rule::device_feature,
                                         vuid::RuntimeSpirv_shaderSubgroupRotateClustered_09566,
                                         Test::any_of,
                                         "a rotation within clusters",
                                         {Key::shaderSubgroupRotateClustered}};
constexpr Requirement kUniformControlFlow{&rule::device_feature,
                                          vuid::RuntimeSpirv_SubgroupUniformControlFlowKHR_06379,
                                          Test::any_of,
                                          "the mode SubgroupUniformControlFlowKHR",
                                          {Key::shaderSubgroupUniformControlFlow_KHR}};
constexpr Requirement kUniformControlFlowStage{
    &rule::device_stage,
    vuid::RuntimeSpirv_SubgroupUniformControlFlowKHR_06379,
    Test::in_stages,
    "the mode SubgroupUniformControlFlowKHR",
    {Key::subgroupSupportedStages}};
constexpr Requirement kRepackingInUniformControlFlow{
    &rule::no_device, vuid::RuntimeSpirv_SubgroupUniformControlFlowKHR_06379, Test::never,
    "an instruction that may regroup invocations under the mode SubgroupUniformControlFlowKHR"};

// Null for any other instruction.
const GroupOperationRows* rows_of_group_operation(Op opcode) {
  using enum Op;
  if ((opcode >= GroupNonUniformElect && opcode <= GroupNonUniformQuadSwap) ||
      opcode == GroupNonUniformPartitionEXT) {
    return &kGroupOperations;
  }
  return is_one_of(opcode, GroupNonUniformRotateKHR, GroupNonUniformQuadAllKHR,
                   GroupNonUniformQuadAnyKHR)
             ? &kStrictGroupOperations
             : nullptr;
}

bool is_extended_group_type(const Type& type) {
  return is_one_of(type.width, 8U, 16U) || (type.width == 64 && type.scalar != kFloatBit);
}

void add_group_type_needs(const Module& module, Inst inst, const GroupOperationRows& rows,
                          FirstCauses& causes) {
  if (is_extended_group_type(module.result_type(inst))) causes.add(rows.extended_type, inst);
  // Only these two take a value of another type than their result's.
  if (inst.is(Op::GroupNonUniformAllEqual, Op::GroupNonUniformPartitionEXT) &&
      is_extended_group_type(module.type_of(inst.id(inst.size - 1U)))) {
    causes.add(kStrictGroupOperations.extended_type, inst);
  }
}

void add_group_stage_needs(Inst inst, Stages reaching, const GroupOperationRows& rows,
                           FirstCauses& causes) {
  constexpr Stages kWithQuads{ExecutionModel::Fragment, ExecutionModel::GLCompute};
  if (inst.is(Op::GroupNonUniformQuadBroadcast, Op::GroupNonUniformQuadSwap,
              Op::GroupNonUniformQuadAllKHR, Op::GroupNonUniformQuadAnyKHR) &&
      !(reaching - kWithQuads).empty()) {
    causes.add(rows.quad_stage, inst);
  }
  for (Stages rest = reaching; !rest.empty(); rest = rest - rest.first()) {
    causes.add(rows.stage, inst, raw(rest.first()));
  }
}

}  // namespace

void find_group_operation_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  FirstCauses causes(needs);
  for (const Function& function : module.functions.cells.subspan(1)) {
    for (const InstIndex index : function.insts) {
      const GroupOperationRows* rows = rows_of_group_operation(module.insts.opcode[index]);
      if (rows == nullptr) continue;
      const Inst inst = module.real_inst(index);
      add_group_type_needs(module, inst, *rows, causes);
      add_group_stage_needs(inst, function.stages, *rows, causes);
      if (inst.is(Op::GroupNonUniformRotateKHR) && inst.has(6))
        causes.add(kClusteredRotation, inst);
    }
  }
}

void find_uniform_control_flow_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const Inst mode = entry.mode(ExecutionMode::SubgroupUniformControlFlowKHR);
  if (!mode.exists()) return;
  needs.add(kUniformControlFlow, mode);
  needs.add(kUniformControlFlowStage, mode, raw(entry.model()));
}

void find_repacking_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  const FunctionBits is_uniform =
      functions_under(module, ExecutionMode::SubgroupUniformControlFlowKHR, checker.scratch);
  for (const FunctionIndex function : module.all_functions()) {
    if (is_uniform[function] == 0) continue;
    for (const InstIndex index : module.functions[function].insts) {
      if (!repacks_invocations(module.insts.opcode[index])) continue;
      needs.add(kRepackingInUniformControlFlow, index);
      return;
    }
  }
}

}  // namespace spvet
