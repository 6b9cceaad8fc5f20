// What a pipeline needs for a stage as such, and for its execution modes.
#include "passes/common/vuids.h"
#include "passes/framework/declared_matrices.h"
#include "passes/framework/devices.h"

#include "passes/device/stage_modes.rules.inc"

namespace spvet {
namespace {

constexpr Requirement stage_feature(Vuid vuid, const char* what, Key feature,
                                    Key other = Key::none) {
  return {&rule::device_feature, vuid, Test::any_of, what, {feature, other}};
}

constexpr Requirement kGeometryStage = stage_feature(
    vuid::VkPipelineShaderStageCreateInfo_stage_00704, "a geometry shader", Key::geometryShader);
constexpr Requirement kTessellationStage =
    stage_feature(vuid::VkPipelineShaderStageCreateInfo_stage_00705, "a tessellation shader",
                  Key::tessellationShader);
// Vulkan does not say which extension's feature it means, so either will do.
constexpr Requirement kMeshStage =
    stage_feature(vuid::VkPipelineShaderStageCreateInfo_stage_02091, "a mesh shader",
                  Key::meshShader_EXT, Key::meshShader_NV);
constexpr Requirement kMeshStageNv =
    stage_feature(kMeshStage.vuid, kMeshStage.what, Key::meshShader_NV, Key::meshShader_EXT);
constexpr Requirement kTaskStage =
    stage_feature(vuid::VkPipelineShaderStageCreateInfo_stage_02092, "a task shader",
                  Key::taskShader_EXT, Key::taskShader_NV);
constexpr Requirement kTaskStageNv =
    stage_feature(kTaskStage.vuid, kTaskStage.what, Key::taskShader_NV, Key::taskShader_EXT);

constexpr Requirement kGeometryVertices{&rule::device_limit,
                                        vuid::VkPipelineShaderStageCreateInfo_stage_00714,
                                        Test::at_most,
                                        "geometry output vertices",
                                        {Key::maxGeometryOutputVertices},
                                        {Key::geometryShader}};
constexpr Requirement kNoGeometryVertices{&rule::no_device, kGeometryVertices.vuid, Test::never,
                                          "a geometry shader with OutputVertices 0"};
constexpr Requirement kGeometryInvocations{&rule::device_limit,
                                           vuid::VkPipelineShaderStageCreateInfo_stage_00715,
                                           Test::at_most,
                                           "geometry invocations",
                                           {Key::maxGeometryShaderInvocations},
                                           {Key::geometryShader}};
constexpr Requirement kNoGeometryInvocations{&rule::no_device, kGeometryInvocations.vuid,
                                             Test::never,
                                             "a geometry shader without Invocations of at least 1"};
constexpr Requirement kPatchVertices{&rule::device_limit_strict,
                                     vuid::VkPipelineShaderStageCreateInfo_stage_00713,
                                     Test::at_most,
                                     "vertices in a patch",
                                     {Key::maxTessellationPatchSize},
                                     {Key::tessellationShader}};

constexpr Requirement portable_tessellation(Vuid vuid, const char* what, Key feature) {
  return {&rule::device_feature,
          vuid,
          Test::any_of,
          what,
          {feature},
          {Key::tessellationShader, Key::KHR_portability_subset}};
}

constexpr Requirement kPortableIsolines = portable_tessellation(
    vuid::RuntimeSpirv_tessellationShader_06326, "Isolines", Key::tessellationIsolines_KHR);
constexpr Requirement kPortablePointMode = portable_tessellation(
    vuid::RuntimeSpirv_tessellationShader_06327, "PointMode", Key::tessellationPointMode_KHR);

constexpr Requirement kMeshFeedback{&rule::no_device, vuid::VkGraphicsPipelineCreateInfo_None_02322,
                                    Test::never, "transform feedback with mesh shaders"};

constexpr Requirement kSubgroupMatrixWidth{
    &rule::device_limit,
    vuid::VkPipelineShaderStageCreateInfo_module_08987,
    Test::multiple_of,
    "invocations in X to make whole subgroups, for a matrix of Subgroup scope",
    {Key::subgroupSize}};

void add_if_mode(const EntryFacts& entry, ExecutionMode mode, const Requirement& requirement,
                 Needs& needs) {
  if (const Inst inst = entry.mode(mode); inst.exists()) needs.add(requirement, inst, inst.word(3));
}

}  // namespace

void find_geometry_stage_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  needs.add(kGeometryStage, entry.inst());
  if (const Inst vertices = entry.mode(ExecutionMode::OutputVertices); vertices.exists()) {
    needs.add(vertices.word(3) == 0 ? kNoGeometryVertices : kGeometryVertices, vertices,
              vertices.word(3));
  }
  const Inst invocations = entry.mode(ExecutionMode::Invocations);
  const uint32_t count = invocations.word(3);
  needs.add(count == 0 ? kNoGeometryInvocations : kGeometryInvocations,
            invocations.exists() ? invocations : entry.inst(), count);
}

void find_tessellation_stage_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  needs.add(kTessellationStage, entry.inst());
  add_if_mode(entry, ExecutionMode::OutputVertices, kPatchVertices, needs);
  add_if_mode(entry, ExecutionMode::Isolines, kPortableIsolines, needs);
  add_if_mode(entry, ExecutionMode::PointMode, kPortablePointMode, needs);
}

void find_mesh_stage_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const ExecutionModel model = entry.model();
  if (stages::kTask.has_any(model)) {
    needs.add(model == ExecutionModel::TaskNV ? kTaskStageNv : kTaskStage, entry.inst());
  } else {
    needs.add(model == ExecutionModel::MeshNV ? kMeshStageNv : kMeshStage, entry.inst());
  }
  add_if_mode(entry, ExecutionMode::Xfb, kMeshFeedback, needs);
}

// Without a pipeline that asks for another, the subgroup size is the device's default.
void find_whole_subgroup_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const std::optional<WorkgroupExtents> size = entry.workgroup_size();
  if (size && checker.memo<DeclaredMatrices>().of_subgroup != InstIndex::none)
    needs.add(kSubgroupMatrixWidth, size->inst, size->extents[0]);
}

}  // namespace spvet
