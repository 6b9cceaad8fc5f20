// A layout by itself, and against the limits of a device.
#include <algorithm>
#include <bit>

#include "passes/pipeline/descriptor_types.h"
#include "passes/pipeline/on_devices.h"

#include "passes/pipeline/layout_limits.rules.inc"

namespace spvet::pipeline {
namespace {

struct Counted {
  uint32_t types;
  const char* what;
};

using enum DescriptorType;
constexpr Counted kSamplers{set_of(sampler, combined_image_sampler), "samplers"};
constexpr Counted kUniform{set_of(uniform_buffer), "uniform buffers"};
constexpr Counted kDynamicUniform{set_of(uniform_buffer_dynamic), "dynamic uniform buffers"};
constexpr Counted kAnyUniform{kUniform.types | kDynamicUniform.types, kUniform.what};
constexpr Counted kStorage{set_of(storage_buffer), "storage buffers"};
constexpr Counted kDynamicStorage{set_of(storage_buffer_dynamic), "dynamic storage buffers"};
constexpr Counted kAnyStorage{kStorage.types | kDynamicStorage.types, kStorage.what};
constexpr Counted kAnyDynamic{kDynamicUniform.types | kDynamicStorage.types, "dynamic buffers"};
constexpr Counted kSampled{set_of(combined_image_sampler, sampled_image, uniform_texel_buffer,
                                  sample_weight_image, block_match_image),
                           "sampled images"};
constexpr Counted kImages{set_of(storage_image, storage_texel_buffer), "storage images"};
constexpr Counted kAttachments{set_of(input_attachment), "input attachments"};
constexpr Counted kInline{set_of(inline_uniform_block), "inline uniform blocks"};
constexpr Counted kStructures{set_of(acceleration_structure), "acceleration structures"};
constexpr Counted kTensors{set_of(tensor), "tensors"};
constexpr Counted kResources{(set_of(input_attachment) << 1) - 1 - set_of(sampler), "resources"};

enum class Reach : uint8_t { stage, layout };
// On which devices a row holds: maintenance7 puts its own limits on dynamic buffers.
enum class Totals : uint8_t { either, with, without };

// The first limit is on the sets without update after bind. The greater of the two is on all sets.
struct LimitRow {
  Counted counted;
  Reach reach;
  Key limit;
  Vuid vuid;
  Key later_limit;
  Vuid later_vuid;
  Totals totals = Totals::either;
};

#define SPVET_LAYOUT(name) vuid::VkPipelineLayoutCreateInfo_##name
constexpr LimitRow kLimitRows[] = {
    {kSamplers, Reach::stage, Key::maxPerStageDescriptorSamplers,
     SPVET_LAYOUT(descriptorType_03016), Key::maxPerStageDescriptorUpdateAfterBindSamplers,
     SPVET_LAYOUT(descriptorType_03022)},
    {kAnyUniform, Reach::stage, Key::maxPerStageDescriptorUniformBuffers,
     SPVET_LAYOUT(descriptorType_03017), Key::maxPerStageDescriptorUpdateAfterBindUniformBuffers,
     SPVET_LAYOUT(descriptorType_03023)},
    {kAnyStorage, Reach::stage, Key::maxPerStageDescriptorStorageBuffers,
     SPVET_LAYOUT(descriptorType_03018), Key::maxPerStageDescriptorUpdateAfterBindStorageBuffers,
     SPVET_LAYOUT(descriptorType_03024)},
    {kSampled, Reach::stage, Key::maxPerStageDescriptorSampledImages,
     SPVET_LAYOUT(descriptorType_06939), Key::maxPerStageDescriptorUpdateAfterBindSampledImages,
     SPVET_LAYOUT(descriptorType_03025)},
    {kImages, Reach::stage, Key::maxPerStageDescriptorStorageImages,
     SPVET_LAYOUT(descriptorType_03020), Key::maxPerStageDescriptorUpdateAfterBindStorageImages,
     SPVET_LAYOUT(descriptorType_03026)},
    {kAttachments, Reach::stage, Key::maxPerStageDescriptorInputAttachments,
     SPVET_LAYOUT(descriptorType_03021), Key::maxPerStageDescriptorUpdateAfterBindInputAttachments,
     SPVET_LAYOUT(descriptorType_03027)},
    {kInline, Reach::stage, Key::maxPerStageDescriptorInlineUniformBlocks,
     SPVET_LAYOUT(descriptorType_02214),
     Key::maxPerStageDescriptorUpdateAfterBindInlineUniformBlocks,
     SPVET_LAYOUT(descriptorType_02215)},
    {kStructures, Reach::stage, Key::maxPerStageDescriptorAccelerationStructures_KHR,
     SPVET_LAYOUT(descriptorType_03571),
     Key::maxPerStageDescriptorUpdateAfterBindAccelerationStructures_KHR,
     SPVET_LAYOUT(descriptorType_03572)},
    {kTensors, Reach::stage, Key::maxPerStageDescriptorSetStorageTensors_ARM,
     SPVET_LAYOUT(pSetLayouts_09698), Key::maxPerStageDescriptorUpdateAfterBindStorageTensors_ARM,
     SPVET_LAYOUT(descriptorType_09879)},
    {kSamplers, Reach::layout, Key::maxDescriptorSetSamplers, SPVET_LAYOUT(descriptorType_03028),
     Key::maxDescriptorSetUpdateAfterBindSamplers, SPVET_LAYOUT(pSetLayouts_03036)},
    {kUniform, Reach::layout, Key::maxDescriptorSetUniformBuffers,
     SPVET_LAYOUT(descriptorType_03029), Key::maxDescriptorSetUpdateAfterBindUniformBuffers,
     SPVET_LAYOUT(pSetLayouts_03037)},
    {kDynamicUniform, Reach::layout, Key::maxDescriptorSetUniformBuffersDynamic,
     SPVET_LAYOUT(descriptorType_03030), Key::maxDescriptorSetUpdateAfterBindUniformBuffersDynamic,
     SPVET_LAYOUT(pSetLayouts_03038), Totals::without},
    {kDynamicUniform, Reach::layout, Key::maxDescriptorSetTotalUniformBuffersDynamic_KHR,
     SPVET_LAYOUT(maintenance7_10003),
     Key::maxDescriptorSetUpdateAfterBindTotalUniformBuffersDynamic_KHR,
     SPVET_LAYOUT(maintenance7_10007), Totals::with},
    {kStorage, Reach::layout, Key::maxDescriptorSetStorageBuffers,
     SPVET_LAYOUT(descriptorType_03031), Key::maxDescriptorSetUpdateAfterBindStorageBuffers,
     SPVET_LAYOUT(pSetLayouts_03039)},
    {kDynamicStorage, Reach::layout, Key::maxDescriptorSetStorageBuffersDynamic,
     SPVET_LAYOUT(descriptorType_03032), Key::maxDescriptorSetUpdateAfterBindStorageBuffersDynamic,
     SPVET_LAYOUT(pSetLayouts_03040), Totals::without},
    {kDynamicStorage, Reach::layout, Key::maxDescriptorSetTotalStorageBuffersDynamic_KHR,
     SPVET_LAYOUT(maintenance7_10004),
     Key::maxDescriptorSetUpdateAfterBindTotalStorageBuffersDynamic_KHR,
     SPVET_LAYOUT(maintenance7_10008), Totals::with},
    {kAnyDynamic, Reach::layout, Key::maxDescriptorSetTotalBuffersDynamic_KHR,
     SPVET_LAYOUT(None_10005), Key::maxDescriptorSetUpdateAfterBindTotalBuffersDynamic_KHR,
     SPVET_LAYOUT(pSetLayouts_10006), Totals::with},
    {kSampled, Reach::layout, Key::maxDescriptorSetSampledImages,
     SPVET_LAYOUT(descriptorType_03033), Key::maxDescriptorSetUpdateAfterBindSampledImages,
     SPVET_LAYOUT(pSetLayouts_03041)},
    {kImages, Reach::layout, Key::maxDescriptorSetStorageImages, SPVET_LAYOUT(descriptorType_03034),
     Key::maxDescriptorSetUpdateAfterBindStorageImages, SPVET_LAYOUT(pSetLayouts_03042)},
    {kAttachments, Reach::layout, Key::maxDescriptorSetInputAttachments,
     SPVET_LAYOUT(descriptorType_03035), Key::maxDescriptorSetUpdateAfterBindInputAttachments,
     SPVET_LAYOUT(pSetLayouts_03043)},
    {kInline, Reach::layout, Key::maxDescriptorSetInlineUniformBlocks,
     SPVET_LAYOUT(descriptorType_02216), Key::maxDescriptorSetUpdateAfterBindInlineUniformBlocks,
     SPVET_LAYOUT(descriptorType_02217)},
    {kStructures, Reach::layout, Key::maxDescriptorSetAccelerationStructures_KHR,
     SPVET_LAYOUT(descriptorType_03573),
     Key::maxDescriptorSetUpdateAfterBindAccelerationStructures_KHR,
     SPVET_LAYOUT(descriptorType_03574)},
    {kTensors, Reach::layout, Key::maxDescriptorSetStorageTensors_ARM,
     SPVET_LAYOUT(pSetLayouts_09699), Key::maxDescriptorSetUpdateAfterBindStorageTensors_ARM,
     SPVET_LAYOUT(pSetLayouts_09878)},
};
#undef SPVET_LAYOUT

constexpr VuidByKind kStageResources{vuid::VkGraphicsPipelineCreateInfo_layout_01688,
                                     vuid::VkComputePipelineCreateInfo_layout_01687,
                                     vuid::VkRayTracingPipelineCreateInfoKHR_layout_03428};

bool has_property(const Device& device, Key key) {
  return device.version() >= row_of(key).core_since || device.has(row_of(key).extension);
}

// Those limits have no fixed least value. A profile that states none of them gets the older ones.
bool has_totals(const Device& device) {
  return device.has(Key::maintenance7_KHR) &&
         std::ranges::any_of(kLimitRows, [&](const LimitRow& row) {
           return row.totals == Totals::with &&
                  (device.has(row.limit) || device.has(row.later_limit));
         });
}

class DescriptorCounts {
 public:
  explicit DescriptorCounts(std::span<const Binding> bindings) : bindings_(bindings) {
    for (const Binding& binding : bindings) {
      types_ |= set_of(binding.type);
      all_[number_of(binding.type)] += count_of(binding);
      if (!is_later(binding)) at_once_[number_of(binding.type)] += count_of(binding);
    }
  }

  bool has_any(const Counted& counted) const { return (types_ & counted.types) != 0; }

  int64_t in_layout(const Counted& counted, bool with_later) const {
    int64_t sum = 0;
    for (uint32_t rest = counted.types & types_; rest != 0; rest &= rest - 1)
      sum += (with_later ? all_ : at_once_)[std::countr_zero(rest)];
    return sum;
  }

  // In the one of these stages that has the most.
  int64_t in_stage(const Counted& counted, bool with_later, uint32_t stages) const {
    int64_t most = 0;
    for (; stages != 0; stages &= stages - 1) {
      int64_t sum = 0;
      for (const Binding& binding : bindings_) {
        const bool counts = (binding.stages & stages & -stages) != 0 &&
                            (set_of(binding.type) & counted.types) != 0 &&
                            (with_later || !is_later(binding));
        if (counts) sum += count_of(binding);
      }
      most = std::max(most, sum);
    }
    return most;
  }

 private:
  static bool is_later(const Binding& binding) {
    return (binding.flags & Binding::kUpdateAfterBind) != 0;
  }
  static uint32_t count_of(const Binding& binding) {
    return binding.type == inline_uniform_block ? std::min(binding.count, 1U) : binding.count;
  }

  std::span<const Binding> bindings_;
  uint32_t types_ = 0;
  int64_t all_[kTypeCount] = {};
  int64_t at_once_[kTypeCount] = {};  // outside the sets with update after bind
};

class LimitRules {
 public:
  explicit LimitRules(PipelineChecker& checker) : checker_(checker), counts_(checker.bindings) {}

  void check(const Device& on) const {
    constexpr uint32_t kKnownStages = kRayTracingStages | (kRayTracingStages - 1);
    for (const LimitRow& row : kLimitRows) {
      if (!counts_.has_any(row.counted)) continue;
      if (row.totals != Totals::either && has_totals(on) != (row.totals == Totals::with)) continue;
      const uint32_t stages = row.reach == Reach::stage ? kKnownStages : 0;
      expect(on, row.counted, stages, false, row.limit, row.vuid);
      if (!has_property(on, row.later_limit)) continue;
      const bool is_lower = on[row.later_limit] < on[row.limit] && row.totals != Totals::with;
      expect(on, row.counted, stages, true, is_lower ? row.limit : row.later_limit, row.later_vuid);
    }
    if (checker_.stage_bits != 0) {
      expect(on, kResources, checker_.stage_bits, false, Key::maxPerStageResources,
             kStageResources.of(checker_));
    }
    if (!counts_.has_any(kInline) || !has_property(on, Key::maxInlineUniformTotalSize)) return;
    int64_t bytes = 0;
    for (const Binding& binding : checker_.bindings)
      bytes += binding.type == inline_uniform_block ? binding.count : 0;
    expect_at_most(checker_, on, Key::maxInlineUniformTotalSize,
                   vuid::VkPipelineLayoutCreateInfo_descriptorType_06531, {}, bytes,
                   "bytes of inline uniform blocks");
  }

 private:
  // For each of the stages, or with none for the whole layout.
  void expect(const Device& on, const Counted& counted, uint32_t stages, bool with_later, Key key,
              Vuid vuid) const {
    const int64_t limit = has_property(on, key) ? on[key] : 0;
    int64_t count = counts_.in_layout(counted, with_later);
    if (count > limit && stages != 0) count = counts_.in_stage(counted, with_later, stages);
    if (count <= limit) return;
    checker_.report(rule::pipeline_limit, vuid, {}, count,
                    Then{counted.what, " in ", stages != 0 ? "one stage" : "its layout"}, on, limit,
                    key);
  }

  PipelineChecker& checker_;
  DescriptorCounts counts_;
};

void check_push_ranges(PipelineChecker& checker, std::span<const PushRange> ranges) {
  uint32_t seen = 0;
  for (const PushRange& range : ranges) {
    const auto refuse = [&](Vuid vuid, const Phrase& fault) {
      checker.report(rule::push_range_invalid, vuid, {}, range.offset, range.size, fault);
    };
    if (range.offset % 4 != 0)
      refuse(vuid::VkPushConstantRange_offset_00295, "has an offset that is no multiple of 4");
    if (range.size == 0) refuse(vuid::VkPushConstantRange_size_00296, "is empty");
    if (range.size % 4 != 0)
      refuse(vuid::VkPushConstantRange_size_00297, "has a size that is no multiple of 4");
    if (const uint32_t shared = seen & range.stages; shared != 0) {
      refuse(unless_objects(checker, vuid::VkPipelineLayoutCreateInfo_pPushConstantRanges_00292,
                            vuid::VkShaderCreateInfoEXT_pPushConstantRanges_10063),
             Then{"is a second one for the ", StageNames{shared & -shared}, " stage"});
    }
    seen |= range.stages;
    checker.for_each_device([&](const Device& on) {
      expect_at_most(checker, on, Key::maxPushConstantsSize, vuid::VkPushConstantRange_offset_00294,
                     {}, int64_t{range.offset} + 1, "bytes of push constants to start a range");
      expect_at_most(checker, on, Key::maxPushConstantsSize, vuid::VkPushConstantRange_size_00298,
                     {}, int64_t{range.offset} + range.size, "bytes of push constants");
    });
  }
}

}  // namespace

void check_layout(PipelineChecker& checker) {
  if (!checker.pipeline.layout) return;
  const Layout& layout = *checker.pipeline.layout;
  check_push_ranges(checker, layout.push_ranges);
  const std::span<const Binding> bindings = checker.bindings;
  for (size_t index = 1; index < bindings.size(); ++index) {
    const Binding& binding = bindings[index];
    if (binding.set != bindings[index - 1].set || binding.binding != bindings[index - 1].binding)
      continue;
    checker.report(rule::descriptor_repeated, vuid::VkDescriptorSetLayoutCreateInfo_binding_00279,
                   {}, binding.set, binding.binding);
  }
  if (checker.options.devices.empty()) return;
  const int64_t sets =
      std::max<int64_t>(layout.set_count, bindings.empty() ? 0 : int64_t{bindings.back().set} + 1);
  const LimitRules limits(checker);
  checker.for_each_device([&](const Device& on) {
    expect_at_most(checker, on, Key::maxBoundDescriptorSets,
                   unless_objects(checker, vuid::VkPipelineLayoutCreateInfo_setLayoutCount_00286,
                                  vuid::VkShaderCreateInfoEXT_setLayoutCount_12257),
                   {}, sets, "descriptor sets");
    if (checker.kind != Kind::shader_objects) limits.check(on);
  });
}

}  // namespace spvet::pipeline
