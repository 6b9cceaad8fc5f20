// The stages, scopes and sizes of cooperative matrices.
#include <algorithm>
#include <bit>

#include "passes/common/vuids.h"
#include "passes/device/first_type.h"
#include "passes/framework/declared_matrices.h"
#include "passes/framework/devices.h"

#include "passes/device/cooperative_matrices.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kMatrixStage{&rule::device_stage,
                                   vuid::RuntimeSpirv_cooperativeMatrixSupportedStages_08985,
                                   Test::in_stages,
                                   "cooperative matrices",
                                   {Key::cooperativeMatrixSupportedStages_KHR}};
constexpr Requirement kNvMatrixStage{&rule::device_stage,
                                     vuid::RuntimeSpirv_OpTypeCooperativeMatrixNV_06322,
                                     Test::in_stages,
                                     "NV cooperative matrices",
                                     {Key::cooperativeMatrixSupportedStages_NV}};
constexpr Requirement kMatrixDimension{
    &rule::device_limit,
    vuid::RuntimeSpirv_cooperativeMatrixFlexibleDimensionsMaxDimension_10167,
    Test::at_most,
    "rows or columns in a cooperative matrix",
    {Key::cooperativeMatrixFlexibleDimensionsMaxDimension_NV},
    {Key::NV_cooperative_matrix2}};
constexpr Requirement kWorkgroupMatrix{&rule::device_feature,
                                       vuid::RuntimeSpirv_cooperativeMatrixWorkgroupScope_10164,
                                       Test::any_of,
                                       "a cooperative matrix of Workgroup scope",
                                       {Key::cooperativeMatrixWorkgroupScope_NV}};
constexpr Requirement kWorkgroupMatrixWidth{
    &rule::device_limit,
    vuid::VkPipelineShaderStageCreateInfo_module_10169,
    Test::multiple_of,
    "invocations in X to make whole subgroups, for a matrix of Workgroup scope",
    {Key::subgroupSize}};
constexpr Requirement kWorkgroupMatrixInvocations{
    &rule::device_limit,
    vuid::VkPipelineShaderStageCreateInfo_module_10169,
    Test::at_most,
    "invocations that share a matrix of Workgroup scope",
    {Key::cooperativeMatrixWorkgroupScopeMaxWorkgroupSize_NV}};
// A subgroup's size is a power of two, and so must their number be.
constexpr Requirement kWorkgroupMatrixPowerOfTwo{
    &rule::no_device_strict, vuid::VkPipelineShaderStageCreateInfo_module_10169, Test::never,
    "a matrix of Workgroup scope in a workgroup whose size is no power of two"};

constexpr Requirement kFullSubgroups{&rule::device_feature_strict,
                                     vuid::VkPipelineShaderStageCreateInfo_flags_02785,
                                     Test::any_of,
                                     "a cooperative matrix before SPIR-V 1.6",
                                     {Key::computeFullSubgroups}};

}  // namespace

void find_matrix_size_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for (const Type& type : module.all_types()) {
    if (!type.is(Op::TypeCooperativeMatrixKHR)) continue;
    const Inst inst = module.inst(type.inst);
    const uint64_t longest = std::max(module.constant_value(inst.id(4)).value_or(0),
                                      module.constant_value(inst.id(5)).value_or(0));
    needs.add(kMatrixDimension, inst, static_cast<int64_t>(std::min<uint64_t>(longest, INT64_MAX)));
  }
  const DeclaredMatrices& matrices = checker.memo<DeclaredMatrices>();
  if (matrices.of_workgroup != InstIndex::none) needs.add(kWorkgroupMatrix, matrices.of_workgroup);
  if (matrices.before_1_6 != InstIndex::none) needs.add(kFullSubgroups, matrices.before_1_6);
}

void find_matrix_entry_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const InstIndex khr = first_type<Op::TypeCooperativeMatrixKHR>(checker);
  const InstIndex nv = first_type<Op::TypeCooperativeMatrixNV>(checker);
  if (khr != InstIndex::none) needs.add(kMatrixStage, khr, raw(entry.model()));
  if (nv != InstIndex::none) needs.add(kNvMatrixStage, nv, raw(entry.model()));
  if (checker.memo<DeclaredMatrices>().of_workgroup == InstIndex::none ||
      !stages::kWorkgroupShaders.has_any(entry.model())) {
    return;
  }
  const std::optional<WorkgroupExtents> size = entry.workgroup_size();
  if (!size) return;
  needs.add(kWorkgroupMatrixWidth, size->inst, size->extents[0]);
  needs.add(kWorkgroupMatrixInvocations, size->inst, size->invocations());
  if (!std::has_single_bit(static_cast<uint64_t>(size->invocations()))) {
    needs.add(kWorkgroupMatrixPowerOfTwo, size->inst);
  }
}

}  // namespace spvet
