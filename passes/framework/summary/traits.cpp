// The execution modes, writes and types of an entry point that matter to other stages or to state.
#include <algorithm>

#include "engine/base/saturating.h"
#include "passes/framework/declared_matrices.h"
#include "passes/framework/summary/builder.h"

namespace spvet::pipeline {
namespace {

struct ModeRow {
  ExecutionMode mode;
  Stages stages;
  Trait trait;
};

constexpr ModeRow kModeRows[] = {
    {ExecutionMode::Triangles, stages::kTessellation, Trait::subdivision},
    {ExecutionMode::Quads, stages::kTessellation, Trait::subdivision},
    {ExecutionMode::Isolines, stages::kTessellation, Trait::subdivision},
    {ExecutionMode::OutputVertices, stages::kTessellation, Trait::patch_size},
    {ExecutionMode::SpacingEqual, stages::kTessellation, Trait::spacing},
    {ExecutionMode::SpacingFractionalEven, stages::kTessellation, Trait::spacing},
    {ExecutionMode::SpacingFractionalOdd, stages::kTessellation, Trait::spacing},
    {ExecutionMode::VertexOrderCw, stages::kTessellation, Trait::vertex_order},
    {ExecutionMode::VertexOrderCcw, stages::kTessellation, Trait::vertex_order},
    {ExecutionMode::PointMode, stages::kTessellation, Trait::point_mode},
    {ExecutionMode::InputPoints, ExecutionModel::Geometry, Trait::input_primitive},
    {ExecutionMode::InputLines, ExecutionModel::Geometry, Trait::input_primitive},
    {ExecutionMode::InputLinesAdjacency, ExecutionModel::Geometry, Trait::input_primitive},
    {ExecutionMode::Triangles, ExecutionModel::Geometry, Trait::input_primitive},
    {ExecutionMode::InputTrianglesAdjacency, ExecutionModel::Geometry, Trait::input_primitive},
};

}  // namespace

void add_traits(SummaryBuilder& builder, EntryFacts& facts, Entry& entry) {
  const Module& module = builder.module;
  const auto mark = [&](Trait trait, InstIndex inst, uint32_t value = 0) {
    entry.marks[raw(trait)] = {builder.cite(inst), value};
  };
  for (const ModeRow& row : kModeRows) {
    if (!row.stages.has_any(entry.model)) continue;
    if (const Inst mode = facts.mode(row.mode); mode.exists())
      mark(row.trait, mode.index, mode.has(3) ? mode.word(3) : raw(row.mode));
  }
  if (const std::optional<WorkgroupExtents> size = facts.workgroup_size();
      size && (stages::kWorkgroupShaders | ExecutionModel::Kernel).has_any(entry.model)) {
    mark(Trait::workgroup_size, size->inst);
    std::ranges::copy(size->extents, entry.workgroup_size);
  }
  if (entry.model == ExecutionModel::Vertex)
    mark(Trait::point_size_write, facts.output_effects().write_of(BuiltIn::PointSize));
  if (entry.model == ExecutionModel::Geometry &&
      module.has(Capability::GeometryShaderPassthroughNV))
    mark(Trait::passthrough, entry.inst);
  for (const uint32_t listed : facts.interface()) {
    const Inst variable = module.def(Id{listed});
    if (variable.as<StorageClass>(3) != StorageClass::TaskPayloadWorkgroupEXT) continue;
    if (entry.model == ExecutionModel::MeshEXT &&
        std::ranges::count(facts.used_variables(), variable.index) == 0) {
      continue;
    }
    mark(Trait::payload, variable.index,
         capped(builder.size_of(data_type(module, variable)).packed));
  }
  if (module.uses(Op::TypeCooperativeMatrixKHR)) {
    const DeclaredMatrices& matrices = builder.checker.memo<DeclaredMatrices>();
    mark(Trait::subgroup_matrix, matrices.of_subgroup);
    mark(Trait::workgroup_matrix, matrices.of_workgroup);
    mark(Trait::old_matrix, matrices.before_1_6);
  }
}

}  // namespace spvet::pipeline
