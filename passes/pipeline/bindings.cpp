// The descriptors and push constants that stages use, against the layout or each other.
#include <algorithm>
#include <tuple>

#include "engine/base/sort.h"
#include "passes/pipeline/descriptor_types.h"
#include "passes/pipeline/phrases.h"

#include "passes/pipeline/bindings.rules.inc"

namespace spvet::pipeline {
namespace {

#define SPVET_BY_KIND(name, of_objects)                                                          \
  {                                                                                              \
    vuid::VkGraphicsPipelineCreateInfo_##name, vuid::VkComputePipelineCreateInfo_##name,         \
        vuid::VkRayTracingPipelineCreateInfoKHR_##name, vuid::VkShaderCreateInfoEXT_##of_objects \
  }
constexpr VuidByKind kBindingMissing = SPVET_BY_KIND(layout_07988, codeType_10383);
constexpr VuidByKind kBindingType = SPVET_BY_KIND(layout_07990, codeType_10384);
constexpr VuidByKind kBindingCount = SPVET_BY_KIND(layout_07991, codeType_10385);
constexpr VuidByKind kInlineArray = SPVET_BY_KIND(None_10391, codeType_10386);
constexpr VuidByKind kRangeMissing = SPVET_BY_KIND(layout_07987, codeType_10064);
constexpr VuidByKind kRangeExceeded = SPVET_BY_KIND(layout_10069, codeType_10065);
#undef SPVET_BY_KIND

// The types of a layout's binding that serve the descriptor, but for the mutable one.
uint32_t serving_types(const Descriptor& descriptor) {
  using enum DescriptorType;
  switch (descriptor.type) {
    case sampler:
    case sampled_image:
      return set_of(descriptor.type, combined_image_sampler);
    case uniform_buffer:
      return set_of(uniform_buffer, uniform_buffer_dynamic, inline_uniform_block);
    case storage_buffer:
      return set_of(storage_buffer, storage_buffer_dynamic);
    case acceleration_structure:
      return set_of(acceleration_structure, acceleration_structure_nv,
                    partitioned_acceleration_structure);
    default:
      return set_of(descriptor.type);
  }
}

void check_descriptor(PipelineChecker& checker, const Shader& shader,
                      const Descriptor& descriptor) {
  const auto place_of = [](const auto& one) { return std::pair(one.set, one.binding); };
  const auto found = std::ranges::lower_bound(checker.bindings, place_of(descriptor), {}, place_of);
  const auto report = [&](const Rule& rule, const VuidByKind& vuids, const auto&... args) {
    checker.report(rule, vuids.of(checker), shader.at(descriptor.inst), shader,
                   DescriptorOf{shader, descriptor}, args...);
  };
  if (found == checker.bindings.end() || place_of(*found) != place_of(descriptor))
    return report(rule::descriptor_missing, kBindingMissing, "lacks");
  if ((found->stages & shader.bit) == 0) {
    return report(rule::descriptor_missing, kBindingMissing,
                  Then{"has for ", StageNames{found->stages}, " stages"});
  }
  if (found->type != DescriptorType::any_of_several &&
      (set_of(found->type) & serving_types(descriptor)) == 0) {
    return report(rule::descriptor_type, kBindingType, descriptor.type, found->type);
  }
  if (found->type == DescriptorType::inline_uniform_block &&
      (descriptor.flags & Descriptor::kArray) != 0) {
    return report(rule::descriptor_type, kInlineArray, "an array", found->type);
  }
  if (found->count < std::max(descriptor.count, 1U))
    report(rule::descriptor_count, kBindingCount, std::max(descriptor.count, 1U), found->count);
}

void check_push_block(PipelineChecker& checker, const Shader& shader, const PushRange* range) {
  const PushBlock& block = shader.entry->push_constants;
  if (range == nullptr) {
    checker.report(rule::push_range_missing, kRangeMissing.of(checker), shader.at(block.inst),
                   shader);
  } else if (const int64_t end = int64_t{range->offset} + range->size;
             block.offset < block.end && (block.offset < range->offset || block.end > end)) {
    checker.report(rule::push_range_exceeded, kRangeExceeded.of(checker), shader.at(block.inst),
                   shader, block.offset, block.end, range->offset, end);
  }
}

void check_against_layout(PipelineChecker& checker, const Layout& layout) {
  const PushRange* ranges[32] = {};  // the first of each stage
  uint32_t without_range = checker.stage_bits;
  for (const PushRange& range : layout.push_ranges) {
    for (uint32_t rest = range.stages & without_range; rest != 0; rest &= rest - 1)
      ranges[std::countr_zero(rest)] = &range;
    without_range &= ~range.stages;
  }
  for (const Shader& shader : checker.shaders) {
    if (shader.entry == nullptr) continue;
    for (const Descriptor& descriptor : shader[shader.entry->descriptors])
      check_descriptor(checker, shader, descriptor);
    if (shader.has(Trait::descriptor_heap)) {
      checker.report(rule::descriptor_missing, kBindingMissing.of(checker),
                     shader.at(Trait::descriptor_heap), shader, "a descriptor heap",
                     "rules out: such a pipeline has none");
    }
    if (shader.entry->push_constants.inst != InstIndex::none)
      check_push_block(checker, shader, ranges[std::countr_zero(shader.bit)]);
  }
}

void check_against_each_other(PipelineChecker& checker) {
  struct Use {
    const Descriptor* descriptor;
    const Shader* shader;
  };
  Vec<Use> uses(checker.arena);
  for (const Shader& shader : checker.shaders) {
    if (shader.entry == nullptr) continue;
    for (const Descriptor& descriptor : shader[shader.entry->descriptors])
      uses.push({&descriptor, &shader});
  }
  heap_sort(uses.span(), {}, [](const Use& use) {
    return std::tuple(use.descriptor->set, use.descriptor->binding, use.shader->index,
                      use.descriptor->inst);
  });
  const Use* first = nullptr;
  for (const Use& use : uses) {
    const auto& [descriptor, shader] = use;
    if (first == nullptr || first->descriptor->set != descriptor->set ||
        first->descriptor->binding != descriptor->binding) {
      first = &use;
    } else if (first->shader != shader &&
               (serving_types(*first->descriptor) & serving_types(*descriptor)) == 0) {
      checker.report(rule::descriptor_conflict, Vuid::none,
                     {shader->at(descriptor->inst), first->shader->at(first->descriptor->inst),
                      "{3} declares it here"},
                     *shader, DescriptorOf{*shader, *descriptor}, descriptor->type, *first->shader,
                     first->descriptor->type);
    }
  }
}

}  // namespace

void check_bindings(PipelineChecker& checker) {
  if (checker.pipeline.layout) {
    check_against_layout(checker, *checker.pipeline.layout);
  } else if (checker.shaders.size() > 1 && !checker.pipeline.uses_heap &&
             checker.wants(rule::descriptor_conflict)) {
    check_against_each_other(checker);
  }
}

}  // namespace spvet::pipeline
