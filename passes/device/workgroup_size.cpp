// The size of the workgroups of compute, task and mesh shaders.
#include "engine/analysis/workgroup_size.h"

#include "passes/framework/devices.h"

#include "passes/device/workgroup_size.rules.inc"

namespace spvet {
namespace {

struct WorkgroupLimits {
  Requirement extents[3];
  Requirement invocations;
};

constexpr Requirement invocation_limit(Vuid vuid, const char* what, Key key) {
  return {&rule::device_limit, vuid, Test::at_most, what, {key}};
}

constexpr const char* kWorkgroupWidth = "invocations along X in a workgroup";
constexpr const char* kWorkgroupHeight = "invocations along Y in a workgroup";
constexpr const char* kWorkgroupDepth = "invocations along Z in a workgroup";
constexpr const char* kWorkgroupVolume = "invocations in a workgroup";

constexpr WorkgroupLimits kComputeWorkgroup{
    {invocation_limit(vuid::RuntimeSpirv_x_06429, kWorkgroupWidth, Key::maxComputeWorkGroupSize_x),
     invocation_limit(vuid::RuntimeSpirv_y_06430, kWorkgroupHeight, Key::maxComputeWorkGroupSize_y),
     invocation_limit(vuid::RuntimeSpirv_z_06431, kWorkgroupDepth, Key::maxComputeWorkGroupSize_z)},
    invocation_limit(vuid::RuntimeSpirv_x_06432, kWorkgroupVolume,
                     Key::maxComputeWorkGroupInvocations)};
constexpr WorkgroupLimits kTaskWorkgroup{
    {invocation_limit(vuid::RuntimeSpirv_TaskEXT_07291, kWorkgroupWidth,
                      Key::maxTaskWorkGroupSize_EXT_x),
     invocation_limit(vuid::RuntimeSpirv_TaskEXT_07292, kWorkgroupHeight,
                      Key::maxTaskWorkGroupSize_EXT_y),
     invocation_limit(vuid::RuntimeSpirv_TaskEXT_07293, kWorkgroupDepth,
                      Key::maxTaskWorkGroupSize_EXT_z)},
    invocation_limit(vuid::RuntimeSpirv_TaskEXT_07294, kWorkgroupVolume,
                     Key::maxTaskWorkGroupInvocations_EXT)};
constexpr WorkgroupLimits kMeshWorkgroup{
    {invocation_limit(vuid::RuntimeSpirv_MeshEXT_07295, kWorkgroupWidth,
                      Key::maxMeshWorkGroupSize_EXT_x),
     invocation_limit(vuid::RuntimeSpirv_MeshEXT_07296, kWorkgroupHeight,
                      Key::maxMeshWorkGroupSize_EXT_y),
     invocation_limit(vuid::RuntimeSpirv_MeshEXT_07297, kWorkgroupDepth,
                      Key::maxMeshWorkGroupSize_EXT_z)},
    invocation_limit(vuid::RuntimeSpirv_MeshEXT_07298, kWorkgroupVolume,
                     Key::maxMeshWorkGroupInvocations_EXT)};

constexpr Requirement kTileRateWidth{&rule::device_limit_strict,
                                     vuid::RuntimeSpirv_x_10702,
                                     Test::at_most,
                                     "pixels along X for each invocation",
                                     {Key::maxTileShadingRate_QCOM_x}};
constexpr Requirement kTileRateHeight{&rule::device_limit_strict,
                                      vuid::RuntimeSpirv_y_10703,
                                      Test::at_most,
                                      "pixels along Y for each invocation",
                                      {Key::maxTileShadingRate_QCOM_y}};

const WorkgroupLimits& workgroup_limits(ExecutionModel model) {
  if (model == ExecutionModel::GLCompute) return kComputeWorkgroup;
  return model == ExecutionModel::TaskEXT ? kTaskWorkgroup : kMeshWorkgroup;
}

}  // namespace

void find_workgroup_size_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const std::optional<WorkgroupExtents> size = entry.workgroup_size();
  if (!size) return;
  const WorkgroupLimits& limits = workgroup_limits(entry.model());
  for (uint32_t axis = 0; axis < 3; ++axis) {
    needs.add(limits.extents[axis], size->inst, size->extents[axis]);
  }
  needs.add(limits.invocations, size->inst, size->invocations());
}

void find_tile_rate_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const Inst rate = entry.mode(ExecutionMode::TileShadingRateQCOM);
  if (!rate.exists()) return;
  needs.add(kTileRateWidth, rate, rate.word(3));
  needs.add(kTileRateHeight, rate, rate.word(4));
}

}  // namespace spvet
