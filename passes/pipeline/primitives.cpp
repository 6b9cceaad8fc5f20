// That the topology, the tessellation stages and the geometry stage speak of the same primitives.
#include "passes/common/vuids.h"
#include "passes/pipeline/on_devices.h"

#include "passes/pipeline/primitives.rules.inc"

namespace spvet::pipeline {
namespace {

struct SharedMode {
  Trait trait;
  Vuid differs;  // none if pipelines have no such rule
  Vuid differs_in_objects;
  // Unless it has a default.
  const char* what = nullptr;
  Vuid missing;
  Vuid missing_in_object;
  uint32_t object_stage = 0;  // the shader object that must state it
};

constexpr SharedMode kSharedModes[] = {
    {Trait::subdivision, vuid::VkGraphicsPipelineCreateInfo_pStages_00733,
     vuid::vkCreateShadersEXT_pCreateInfos_08867, "Triangles, Quads or Isolines",
     vuid::VkGraphicsPipelineCreateInfo_pStages_00732, vuid::VkShaderCreateInfoEXT_codeType_08872,
     kTessellationEvaluation},
    {Trait::patch_size, vuid::VkGraphicsPipelineCreateInfo_pStages_00735,
     vuid::vkCreateShadersEXT_pCreateInfos_08871, "OutputVertices",
     vuid::VkGraphicsPipelineCreateInfo_pStages_00734, vuid::VkShaderCreateInfoEXT_codeType_12226,
     kTessellationControl},
    {Trait::vertex_order, Vuid::none, vuid::vkCreateShadersEXT_pCreateInfos_08868},
    {Trait::spacing, Vuid::none, vuid::vkCreateShadersEXT_pCreateInfos_08870},
};

struct ModeOf {
  const Shader& shader;
  Trait trait;
};

void write(const TextWriter& out, const ModeOf& of) {
  const uint32_t value = of.shader[of.trait].value;
  if (of.trait == Trait::patch_size) {
    out << "OutputVertices " << value;
  } else {
    out.enumerant(OperandKind::ExecutionMode, value);
  }
}

// What a geometry shader must take, by VkPrimitiveTopology.
constexpr ExecutionMode kTopologyInputs[] = {ExecutionMode::InputPoints,
                                             ExecutionMode::InputLines,
                                             ExecutionMode::InputLines,
                                             ExecutionMode::Triangles,
                                             ExecutionMode::Triangles,
                                             ExecutionMode::Triangles,
                                             ExecutionMode::InputLinesAdjacency,
                                             ExecutionMode::InputLinesAdjacency,
                                             ExecutionMode::InputTrianglesAdjacency,
                                             ExecutionMode::InputTrianglesAdjacency};

void check_shared_mode(PipelineChecker& checker, const SharedMode& row, const Shader& control,
                       const Shader& evaluation) {
  const bool in_control = control.has(row.trait);
  const bool in_evaluation = evaluation.has(row.trait);
  if (in_control && in_evaluation && control[row.trait].value != evaluation[row.trait].value) {
    checker.report(
        rule::tessellation_mode_mismatch,
        unless_objects(checker, row.differs, row.differs_in_objects),
        {evaluation.at(row.trait), control.at(row.trait), "the control stage states it here"},
        ModeOf{evaluation, row.trait}, ModeOf{control, row.trait});
  }
  if (!in_control && !in_evaluation && row.what != nullptr && checker.kind == Kind::graphics) {
    checker.report(rule::tessellation_mode_missing, row.missing,
                   {evaluation.site(), control.site(), "this is the control stage"}, row.what);
  }
}

void check_tessellated(PipelineChecker& checker, const Shader& geometry) {
  const Shader* control = checker.find_known(kTessellationControl);
  const Shader* evaluation = checker.find_known(kTessellationEvaluation);
  if (control == nullptr || evaluation == nullptr) return;
  const bool has_points = control->has(Trait::point_mode) || evaluation->has(Trait::point_mode);
  const Trait trait = has_points ? Trait::point_mode : Trait::subdivision;
  const Shader& source = evaluation->has(trait) ? *evaluation : *control;
  if (!source.has(trait)) return;
  const bool has_lines = ExecutionMode{source[trait].value} == ExecutionMode::Isolines;
  const ExecutionMode of_edges = has_lines ? ExecutionMode::InputLines : ExecutionMode::Triangles;
  const ExecutionMode wanted = has_points ? ExecutionMode::InputPoints : of_edges;
  if (ExecutionMode{geometry[Trait::input_primitive].value} == wanted) return;
  checker.report(rule::primitive_mismatch, vuid::VkGraphicsPipelineCreateInfo_pStages_00739,
                 {geometry.at(Trait::input_primitive), source.at(trait), "it is stated here"},
                 geometry, ModeOf{geometry, Trait::input_primitive},
                 Then{"tessellation with ", ModeOf{source, trait}, " gives something else"});
}

void check_topology(PipelineChecker& checker, Topology topology) {
  const Then actual{"the topology is ", topology, ""};
  if (const Shader* tessellation = checker.find(kTessellationControl | kTessellationEvaluation)) {
    if (topology == Topology::patch_list) return;
    return checker.report(rule::primitive_mismatch,
                          vuid::VkGraphicsPipelineCreateInfo_pStages_08888, tessellation->site(),
                          *tessellation, "patches", actual);
  }
  const Shader* vertex = checker.find_known(kVertex);
  if (vertex == nullptr) return;
  if (topology == Topology::patch_list) {
    return checker.report(rule::primitive_mismatch,
                          vuid::VkGraphicsPipelineCreateInfo_topology_08889, vertex->site(),
                          "a pipeline without tessellation", "no patches", actual);
  }
  const Shader* geometry = checker.find(kGeometry);
  if (geometry == nullptr && topology == Topology::point_list &&
      !vertex->has(Trait::point_size_write)) {
    checker.for_each_device([&](const Device& on) {
      expect_feature(checker, on, Key::maintenance5,
                     vuid::VkGraphicsPipelineCreateInfo_topology_08773, vertex->site(),
                     "points whose PointSize is not written");
    });
  }
  if (geometry != nullptr && geometry->has(Trait::input_primitive) &&
      raw(topology) < std::size(kTopologyInputs) &&
      ExecutionMode{(*geometry)[Trait::input_primitive].value} != kTopologyInputs[raw(topology)]) {
    checker.report(rule::primitive_mismatch, vuid::VkGraphicsPipelineCreateInfo_pStages_00738,
                   geometry->at(Trait::input_primitive), *geometry,
                   ModeOf{*geometry, Trait::input_primitive}, actual);
  }
}

}  // namespace

void check_tessellation_modes(PipelineChecker& checker) {
  if ((checker.stage_bits & (kTessellationControl | kTessellationEvaluation)) == 0) return;
  const Shader* control = checker.find_known(kTessellationControl);
  const Shader* evaluation = checker.find_known(kTessellationEvaluation);
  for (const SharedMode& row : kSharedModes) {
    if (control != nullptr && evaluation != nullptr)
      check_shared_mode(checker, row, *control, *evaluation);
    const Shader* object = checker.find_known(row.object_stage);
    if (checker.kind == Kind::shader_objects && object != nullptr && !object->has(row.trait)) {
      checker.report(rule::tessellation_mode_missing, row.missing_in_object, object->site(),
                     Then{"", row.what, " where a shader object must"});
    }
  }
}

void check_primitives(PipelineChecker& checker) {
  if (checker.kind != Kind::graphics) return;
  if (checker.pipeline.topology) check_topology(checker, *checker.pipeline.topology);
  const Shader* geometry = checker.find(kGeometry);
  if (geometry != nullptr && geometry->has(Trait::input_primitive))
    check_tessellated(checker, *geometry);
}

}  // namespace spvet::pipeline
