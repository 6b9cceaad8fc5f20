// The modes of geometry and tessellation shaders that Vulkan needs on any device.
#include "passes/common/vuids.h"
#include "passes/framework/checker.h"

#include "passes/modes/pipeline_modes.rules.inc"

namespace spvet {
namespace {

struct PipelineCount {
  Stages stages;
  ExecutionMode mode;
  Vuid vuid;
  bool is_required;  // of each entry point
};

constexpr PipelineCount kPipelineCounts[] = {
    {ExecutionModel::Geometry, ExecutionMode::OutputVertices,
     vuid::VkPipelineShaderStageCreateInfo_stage_00714, true},
    {ExecutionModel::Geometry, ExecutionMode::Invocations,
     vuid::VkPipelineShaderStageCreateInfo_stage_00715, true},
    {stages::kTessellation, ExecutionMode::OutputVertices,
     vuid::VkPipelineShaderStageCreateInfo_stage_00713, false},
};

void check_pipeline_counts(Checker& checker, const EntryPoint& entry) {
  const Id id = checker.module.functions[entry.function].id;
  for (const PipelineCount& count : kPipelineCounts) {
    if (!count.stages.has_any(entry.model)) continue;
    const Inst mode = checker.module.find_mode(entry.function, count.mode);
    if (!mode.exists() && count.is_required) {
      checker.report(rule::pipeline_mode_missing, entry.inst, count.vuid, count.mode, entry.model,
                     id, "");
    } else if (mode.has(3) && mode.word(3) == 0) {
      checker.report(rule::pipeline_mode_zero, mode, count.vuid, count.mode, entry.model, id);
    }
  }
}

// Either tessellation stage may state these, so only a module with both can be seen to lack them.
void check_tessellation_pair(Checker& checker, const EntryPoint& control,
                             const EntryPoint& evaluation) {
  using enum ExecutionMode;
  const Module& module = checker.module;
  bool has_patch_size = false;
  bool has_subdivision = false;
  for (const FunctionIndex index : module.all_functions()) {
    const Function& function = module.functions[index];
    if (!function.own_stages.has_any(stages::kTessellation)) continue;
    for (const InstIndex inst : function.modes) {
      const auto mode = module.inst(inst).as<ExecutionMode>(2);
      has_patch_size |= mode == OutputVertices;
      has_subdivision |= is_one_of(mode, Triangles, Quads, Isolines);
    }
  }
  const auto report = [&](const EntryPoint& entry, Vuid vuid, Arg wanted) {
    checker.report(rule::pipeline_mode_missing, entry.inst, vuid, wanted, entry.model,
                   module.functions[entry.function].id, ", or on the other tessellation stage");
  };
  if (!has_patch_size)
    report(control, vuid::VkGraphicsPipelineCreateInfo_pStages_00734, OutputVertices);
  if (!has_subdivision)
    report(evaluation, vuid::VkGraphicsPipelineCreateInfo_pStages_00732,
           "Triangles, Quads or Isolines");
}

}  // namespace

void check_pipeline_modes(Checker& checker) {
  const Module& module = checker.module;

  // Many entry points may name one function, whose modes are then read once for each stage.
  const Column<FunctionIndex, Stages> seen{
      checker.scratch.zeroed<Stages>(module.functions.cells.size())};
  const EntryPoint* control = nullptr;
  const EntryPoint* evaluation = nullptr;
  for (const EntryPoint& entry : module.entry_points) {
    if (entry.function == FunctionIndex::none || seen[entry.function].has_any(entry.model))
      continue;
    seen[entry.function] = seen[entry.function] | entry.model;
    check_pipeline_counts(checker, entry);
    if (entry.model == ExecutionModel::TessellationControl) control = &entry;
    if (entry.model == ExecutionModel::TessellationEvaluation) evaluation = &entry;
  }
  if (control != nullptr && evaluation != nullptr)
    check_tessellation_pair(checker, *control, *evaluation);
}

}  // namespace spvet
