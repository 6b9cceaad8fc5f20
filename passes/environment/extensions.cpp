// Extensions that build on a later SPIR-V version than 1.0.
#include "passes/framework/checker.h"

#include "passes/environment/extensions.rules.inc"
#include "passes/framework/operands/requirements.rules.inc"

namespace spvet {
namespace {

struct BaseVersion {
  Extension extension;
  uint32_t version;
};

constexpr uint32_t kLatestBaseVersion = 4;
constexpr BaseVersion kBaseVersions[] = {
    {Extension::SPV_KHR_vulkan_memory_model, 3},
    {Extension::SPV_QCOM_cooperative_matrix_conversion, 3},
    {Extension::SPV_EXT_mesh_shader, 4},
    {Extension::SPV_EXT_shader_invocation_reorder, 4},
    {Extension::SPV_KHR_opacity_micromap, 4},
    {Extension::SPV_KHR_workgroup_memory_explicit_layout, 4},
    {Extension::SPV_NV_cluster_acceleration_structure, 4},
    {Extension::SPV_NV_linear_swept_spheres, 4},
    {Extension::SPV_NV_shader_invocation_reorder, 4},
    {Extension::SPV_QCOM_image_processing, 4},
    {Extension::SPV_QCOM_image_processing2, 4},
};

}  // namespace

void check_extension_version(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  if (module.version >= kLatestBaseVersion) return;
  for (const auto [extension, version] : kBaseVersions) {
    if (module.has(extension) && module.version < version &&
        inst.string(1) == grammar::name(extension)) {
      checker.report(rule::needs_version, inst, extension, version, "later", module.version);
    }
  }
}

}  // namespace spvet
