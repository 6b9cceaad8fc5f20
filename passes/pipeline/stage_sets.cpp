// That each stage has its entry point, and that the stages belong together.
#include <algorithm>

#include "engine/device/needs.h"
#include "passes/pipeline/phrases.h"

#include "passes/pipeline/stage_sets.rules.inc"

namespace spvet::pipeline {
namespace {

constexpr uint32_t kPrimitiveStages =
    kVertex | kTessellationControl | kTessellationEvaluation | kGeometry;
constexpr uint32_t kMeshStages = kTask | kMesh;
constexpr size_t kMostEntriesNamed = 4;

// What the stage asks for, and what its module offers.
struct WantedEntry {
  const Stage& stage;
};

void write_entry(const TextWriter& out, uint32_t bit, std::string_view name) {
  write(out, StageNames{bit});
  out << " entry point";
  if (!name.empty()) (out << " ").quoted(name);
}

void write(const TextWriter& out, const WantedEntry& wanted) {
  const Stage& stage = wanted.stage;
  if (stage.bit != 0) {
    write_entry(out, stage.bit, stage.entry);
  } else if (stage.entry.empty()) {
    out << "entry point of a Vulkan stage";
  } else {
    (out << "entry point ").quoted(stage.entry);
  }
  const std::span<const Entry> all = stage.summary.entries();
  for (size_t index = 0; index < std::min(all.size(), kMostEntriesNamed); ++index) {
    const uint32_t bit = device::vulkan_stage(all[index].model);
    write_entry(out << (index == 0 ? ", but the " : ", the "), bit == 0 ? ~kAllStages : bit,
                stage.summary.text(all[index].name));
  }
  if (all.size() > kMostEntriesNamed) out << ", and " << all.size() - kMostEntriesNamed << " more";
}

struct Companion {
  Kind kind;
  uint32_t of;
  uint32_t needed;  // any of these
  Vuid vuid;
};

constexpr Companion kCompanions[] = {
    {Kind::graphics, kPrimitiveStages | kMeshStages | kFragment, kVertex | kMesh,
     vuid::VkGraphicsPipelineCreateInfo_stage_02096},
    {Kind::graphics, kTessellationControl, kTessellationEvaluation,
     vuid::VkGraphicsPipelineCreateInfo_pStages_00729},
    {Kind::graphics, kTessellationEvaluation, kTessellationControl,
     vuid::VkGraphicsPipelineCreateInfo_pStages_00730},
    {Kind::ray_tracing, kRayTracingStages, kRayGeneration,
     vuid::VkRayTracingPipelineCreateInfoKHR_stage_03425},
};

void check_companions(PipelineChecker& checker) {
  const Pipeline& pipeline = checker.pipeline;
  // A lone stage is a way to check one shader against state.
  if (pipeline.kind == Kind::automatic && checker.shaders.size() == 1) return;
  if (std::ranges::count(checker.shaders, 0U, &Shader::bit) != 0) return;
  // A library has all stages before rasterization, or none.
  const uint32_t complete = pipeline.is_library ? kPrimitiveStages | kMeshStages : kAllStages;
  for (const Companion& row : kCompanions) {
    const Shader* shader = checker.find(row.of & complete);
    if (row.kind == checker.kind && shader != nullptr && (checker.stage_bits & row.needed) == 0)
      checker.report(pipeline.is_excerpt ? rule::stage_left_out : rule::stage_missing, row.vuid,
                     shader->site(), *shader, StageNames{row.needed});
  }
}

void report_conflict(PipelineChecker& checker, Vuid vuid, const Shader& shader, const Shader& other,
                     const char* place) {
  checker.report(rule::stage_conflict, vuid, {shader.site(), other.site(), "this is {2}"}, shader,
                 place, other);
}

void check_places(PipelineChecker& checker) {
  uint32_t seen = 0;
  for (const Shader& shader : checker.shaders) {
    const auto misplaced = [&](Vuid vuid, const char* place) {
      checker.report(rule::stage_conflict, vuid, shader.site(), shader, place);
    };
    const bool is_ray = (shader.bit & kRayTracingStages) != 0;
    if (checker.kind == Kind::ray_tracing) {
      if (!is_ray && shader.bit != 0)
        misplaced(vuid::VkRayTracingPipelineCreateInfoKHR_stage_06899, "a ray tracing pipeline");
    } else if (checker.kind == Kind::compute) {
      if (shader.bit != 0 && (shader.bit != kCompute || seen != 0))
        misplaced(vuid::VkComputePipelineCreateInfo_stage_00701,
                  "a compute pipeline, which has one compute stage");
    } else if (checker.kind == Kind::graphics && (is_ray || shader.bit == kCompute)) {
      misplaced(vuid::VkGraphicsPipelineCreateInfo_pStages_06896, "a graphics pipeline");
    } else if ((seen & shader.bit) != 0) {
      report_conflict(checker,
                      unless_objects(checker, vuid::VkGraphicsPipelineCreateInfo_stage_06897,
                                     vuid::vkCreateShadersEXT_pCreateInfos_08410),
                      shader, *checker.find(shader.bit),
                      "a pipeline that has such a stage already");
    }
    seen |= shader.bit;
  }
}

}  // namespace

void check_entry_points(PipelineChecker& checker) {
  for (const Shader& shader : checker.shaders) {
    const Summary& summary = shader.stage->summary;
    if (summary.is_too_large()) {
      checker.report(rule::summary_limit, Vuid::none, shader.site(), shader);
    } else if (summary.exists() && shader.entry == nullptr) {
      checker.report(rule::stage_entry_missing,
                     unless_objects(checker, vuid::VkPipelineShaderStageCreateInfo_pName_00707,
                                    vuid::VkShaderCreateInfoEXT_pName_08440),
                     shader.site(), shader, WantedEntry{*shader.stage});
    }
  }
}

void check_stage_set(PipelineChecker& checker) {
  check_places(checker);
  check_companions(checker);
  const Shader* mesh = checker.find(kMeshStages);
  const Shader* primitive = checker.find(kPrimitiveStages);
  if (mesh == nullptr || primitive == nullptr || !checker.draws()) return;
  report_conflict(checker,
                  unless_objects(checker, vuid::VkGraphicsPipelineCreateInfo_pStages_02095,
                                 vuid::vkCreateShadersEXT_pCreateInfos_08404),
                  *mesh, *primitive, "a pipeline with a vertex, tessellation or geometry stage");
}

}  // namespace spvet::pipeline
