// A stage's subgroup flags and required size, against its workgroup and the device.
#include <algorithm>

#include "engine/analysis/workgroup_size.h"
#include "engine/base/branchless.h"
#include "passes/common/vuids.h"
#include "passes/pipeline/on_devices.h"

#include "passes/pipeline/subgroup_sizes.rules.inc"

namespace spvet::pipeline {
namespace {

class SubgroupRules {
 public:
  SubgroupRules(PipelineChecker& checker, const Shader& shader)
      : checker_(checker),
        shader_(shader),
        size_(shader.stage->subgroup_size),
        is_varying_((shader.stage->flags & Stage::kVaryingSubgroupSize) != 0),
        is_full_((shader.stage->flags & Stage::kFullSubgroups) != 0),
        has_workgroup_(shader.has(Trait::workgroup_size)),
        workgroup_site_(has_workgroup_ ? shader.at(Trait::workgroup_size) : shader.site()),
        width_(has_workgroup_ ? shader.entry->workgroup_size[0] : 0) {}

  void check_request() const {
    if (is_full_ && !is_one_of(shader_.bit, 0U, kCompute, kTask, kMesh)) {
      refuse(either(vuid::VkPipelineShaderStageCreateInfo_flags_08988,
                    vuid::VkShaderCreateInfoEXT_flags_08992),
             "cannot require full subgroups, since it has no workgroup");
    }
    if (!is_full_ && shader_.has(Trait::old_matrix)) report_old_matrix();
    if (size_ == 0) return;
    if (is_varying_) {
      refuse(vuid::VkPipelineShaderStageCreateInfo_pNext_02754,
             "both requires a subgroup size and lets it vary");
    }
    if (!is_power_of_two(size_)) {
      refuse(vuid::VkPipelineShaderStageRequiredSubgroupSizeCreateInfo_requiredSubgroupSize_02760,
             "requires a subgroup size that is no power of two");
    }
    if (width_ % size_ == 0) return;
    if (is_full_) report_partial(vuid::VkPipelineShaderStageCreateInfo_pNext_02757);
    if (shader_.has(Trait::subgroup_matrix))
      report_partial(vuid::VkPipelineShaderStageCreateInfo_module_08987);
    if (shader_.has(Trait::workgroup_matrix))
      report_partial(vuid::VkPipelineShaderStageCreateInfo_module_10169);
  }

  void check_flags(const Device& on) const {
    if (is_varying_) {
      expect_feature(checker_, on, Key::subgroupSizeControl,
                     either(vuid::VkPipelineShaderStageCreateInfo_flags_02784,
                            vuid::VkShaderCreateInfoEXT_flags_09404),
                     shader_.site(), "a subgroup size that varies");
    }
    if (!is_full_) return;
    expect_feature(checker_, on, Key::computeFullSubgroups,
                   either(vuid::VkPipelineShaderStageCreateInfo_flags_02785,
                          vuid::VkShaderCreateInfoEXT_flags_09405),
                   shader_.site(), "full subgroups");
    if (is_varying_) {
      expect_whole(on, Key::maxSubgroupSize,
                   either(vuid::VkPipelineShaderStageCreateInfo_flags_02758,
                          vuid::VkShaderCreateInfoEXT_flags_08416));
    } else if (size_ == 0) {
      expect_whole(on, Key::subgroupSize,
                   either(vuid::VkPipelineShaderStageCreateInfo_flags_02759,
                          vuid::VkShaderCreateInfoEXT_flags_08417));
    }
  }

  void check_size(const Device& on) const {
    if (size_ == 0) return;
    const Site site = shader_.site();
    expect_feature(checker_, on, Key::subgroupSizeControl,
                   vuid::VkPipelineShaderStageCreateInfo_pNext_02755, site,
                   "a required subgroup size");
    if (!on.has(Key::subgroupSizeControl)) return;
    const auto stages = static_cast<uint32_t>(on[Key::requiredSubgroupSizeStages]);
    if (shader_.bit != 0 && (stages & shader_.bit) == 0) {
      checker_.report(rule::pipeline_limit, vuid::VkPipelineShaderStageCreateInfo_pNext_02755, site,
                      shader_, "to have a required subgroup size", on,
                      Then{"that for ", StageNames{stages}, " stages"},
                      Key::requiredSubgroupSizeStages);
    }
    if (size_ < on[Key::minSubgroupSize]) {
      checker_.report(
          rule::pipeline_limit,
          vuid::VkPipelineShaderStageRequiredSubgroupSizeCreateInfo_requiredSubgroupSize_02761,
          site, size_, "invocations in a subgroup", on,
          Then{"at least ", on[Key::minSubgroupSize], ""}, Key::minSubgroupSize);
    }
    expect_at_most(
        checker_, on, Key::maxSubgroupSize,
        vuid::VkPipelineShaderStageRequiredSubgroupSizeCreateInfo_requiredSubgroupSize_02762, site,
        size_, "invocations in a subgroup");
    if (shader_.bit != kCompute || !has_workgroup_) return;
    const auto& [x, y, z] = shader_.entry->workgroup_size;
    const int64_t invocations = WorkgroupExtents{.extents = {x, y, z}}.invocations();
    expect_at_most(checker_, on, Key::maxComputeWorkgroupSubgroups,
                   vuid::VkPipelineShaderStageCreateInfo_pNext_02756, workgroup_site_,
                   (invocations - 1) / size_ + 1, "subgroups in a workgroup");
  }

 private:
  Vuid either(Vuid of_pipelines, Vuid of_objects) const {
    return unless_objects(checker_, of_pipelines, of_objects);
  }

  void refuse(Vuid vuid, const char* fault) const {
    checker_.report(rule::subgroup_request, vuid, shader_.site(), shader_, fault);
  }

  // Khronos' layer asks for the flag only before Vulkan 1.3.
  void report_old_matrix() const {
    const bool has_old_device = std::ranges::any_of(
        checker_.options.devices, [](const Device* one) { return one->version() < 3; });
    checker_.report(has_old_device ? rule::subgroup_request : rule::subgroup_request_strict,
                    either(vuid::RuntimeSpirv_OpTypeCooperativeMatrixKHR_10770,
                           vuid::RuntimeSpirv_OpTypeCooperativeMatrixKHR_10771),
                    shader_.at(Trait::old_matrix), shader_,
                    "must require full subgroups, for a cooperative matrix before SPIR-V 1.6");
  }

  void report_partial(Vuid vuid) const {
    checker_.report(rule::subgroups_partial, vuid, workgroup_site_, shader_, size_, width_);
  }

  void expect_whole(const Device& on, Key size, Vuid vuid) const {
    if (on[size] <= 0 || width_ % on[size] == 0) return;
    checker_.report(rule::pipeline_limit, vuid, workgroup_site_, width_,
                    "invocations in X to make full subgroups", on, on[size], size);
  }

  PipelineChecker& checker_;
  const Shader& shader_;
  uint32_t size_;
  bool is_varying_;
  bool is_full_;
  bool has_workgroup_;
  Site workgroup_site_;
  uint32_t width_;  // 0 without a workgroup
};

}  // namespace

void check_subgroup_sizes(PipelineChecker& checker) {
  for (const Shader& shader : checker.shaders) {
    const SubgroupRules rules(checker, shader);
    rules.check_request();
    checker.for_each_device([&](const Device& on) {
      rules.check_flags(on);
      rules.check_size(on);
    });
  }
}

}  // namespace spvet::pipeline
