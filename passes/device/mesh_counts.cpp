// What task and mesh shaders emit.
#include "engine/base/saturating.h"
#include "passes/framework/devices.h"

#include "passes/device/mesh_counts.rules.inc"

namespace spvet {
namespace {

constexpr Requirement emission_limit(Vuid vuid, const char* what, Key key) {
  return {&rule::device_limit, vuid, Test::at_most, what, {key}};
}

struct MeshLimits {
  Requirement vertices;
  Requirement primitives;
};

constexpr MeshLimits kMeshLimitsNV{
    emission_limit(vuid::RuntimeSpirv_MeshNV_07113, "vertices in a mesh",
                   Key::maxMeshOutputVertices_NV),
    emission_limit(vuid::RuntimeSpirv_MeshNV_07114, "primitives in a mesh",
                   Key::maxMeshOutputPrimitives_NV)};
constexpr MeshLimits kMeshLimitsEXT{
    emission_limit(vuid::RuntimeSpirv_MeshEXT_07115, "vertices in a mesh",
                   Key::maxMeshOutputVertices_EXT),
    emission_limit(vuid::RuntimeSpirv_MeshEXT_07116, "primitives in a mesh",
                   Key::maxMeshOutputPrimitives_EXT)};

constexpr Requirement kMeshGroupCounts[] = {
    emission_limit(vuid::RuntimeSpirv_TaskEXT_07299, "mesh workgroups along X",
                   Key::maxMeshWorkGroupCount_EXT_x),
    emission_limit(vuid::RuntimeSpirv_TaskEXT_07300, "mesh workgroups along Y",
                   Key::maxMeshWorkGroupCount_EXT_y),
    emission_limit(vuid::RuntimeSpirv_TaskEXT_07301, "mesh workgroups along Z",
                   Key::maxMeshWorkGroupCount_EXT_z)};
constexpr Requirement kMeshGroupTotal = emission_limit(
    vuid::RuntimeSpirv_TaskEXT_07302, "mesh workgroups", Key::maxMeshWorkGroupTotalCount_EXT);

// A count that only the run decides may be 0.
void add_mesh_groups(const Module& module, Inst emit, Needs& needs) {
  int64_t total = 1;
  for (uint32_t axis = 0; axis < 3; ++axis) {
    const auto count = static_cast<uint32_t>(module.constant_value(emit.id(1 + axis)).value_or(0));
    if (count != 0) needs.add(kMeshGroupCounts[axis], emit, count);
    total = saturated_product(total, count);
  }
  if (total != 0) needs.add(kMeshGroupTotal, emit, total);
}

}  // namespace

void find_mesh_size_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  const MeshLimits& limits =
      entry.model() == ExecutionModel::MeshNV ? kMeshLimitsNV : kMeshLimitsEXT;
  if (const Inst mode = entry.mode(ExecutionMode::OutputVertices); mode.exists()) {
    needs.add(limits.vertices, mode, mode.word(3));
  }
  if (const Inst mode = entry.mode(ExecutionMode::OutputPrimitivesEXT); mode.exists()) {
    needs.add(limits.primitives, mode, mode.word(3));
  }
}

void find_mesh_group_needs(Checker& checker, Needs& needs) {
  const Module& module = checker.module;
  for (const Function& function : module.functions.cells) {
    if (!function.stages.has_any(ExecutionModel::TaskEXT)) continue;
    for (const BlockIndex block : function.blocks) {
      const Inst last = module.inst(module.blocks[block].terminator);
      if (last.is(Op::EmitMeshTasksEXT)) add_mesh_groups(module, last, needs);
    }
  }
}

}  // namespace spvet
