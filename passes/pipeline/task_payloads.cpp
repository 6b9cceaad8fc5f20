// What a mesh stage takes from its task stage.
#include "passes/pipeline/phrases.h"

#include "passes/pipeline/task_payloads.rules.inc"

namespace spvet::pipeline {
namespace {

void check_payload(PipelineChecker& checker, const Shader& mesh, const Shader* task) {
  constexpr Vuid kVuid = vuid::RuntimeSpirv_MeshEXT_12380;
  const Site site = mesh.at(Trait::payload);
  const uint32_t bytes = mesh[Trait::payload].value;
  if (task == nullptr) {
    if (checker.kind == Kind::graphics && checker.shaders.size() > 1)
      checker.report(rule::payload_without_task, kVuid, site);
  } else if (!task->has(Trait::payload)) {
    if (task->entry == nullptr) return;
    checker.report(rule::payload_mismatch, kVuid, {site, task->site(), "this is the task stage"},
                   bytes, "none");
  } else if ((*task)[Trait::payload].value != bytes) {
    checker.report(rule::payload_mismatch, kVuid,
                   {site, task->at(Trait::payload), "its payload is declared here"}, bytes,
                   (*task)[Trait::payload].value);
  }
}

}  // namespace

void check_task_and_mesh(PipelineChecker& checker) {
  const Shader* mesh = checker.find_known(kMesh);
  if (mesh == nullptr) return;
  const Shader* task = checker.find(kTask);
  if (mesh->has(Trait::payload)) check_payload(checker, *mesh, task);
  const Port* draw_index = mesh->find_builtin(mesh->entry->inputs, BuiltIn::DrawIndex);
  if (task == nullptr || draw_index == nullptr) return;
  checker.report(rule::draw_index_after_task,
                 unless_objects(checker, vuid::VkGraphicsPipelineCreateInfo_pStages_09631,
                                vuid::vkCreateShadersEXT_pCreateInfos_09632),
                 {mesh->at(draw_index->inst), task->site(), "this is the task stage"});
}

}  // namespace spvet::pipeline
