#include "library/layer/layouts.h"

#include <algorithm>
#include <span>

#include "library/layer/chain.h"

namespace spvet::layer {

bool Layout::operator==(const Layout& other) const {
  const auto are_same = [](const auto& some, const auto& others) {
    return std::ranges::equal(std::as_bytes(std::span(some)), std::as_bytes(std::span(others)));
  };
  return set_count == other.set_count && are_same(bindings, other.bindings) &&
         are_same(push_ranges, other.push_ranges);
}

std::shared_ptr<const Layout> copy_layout(const VkDescriptorSetLayoutCreateInfo& info) {
  // Each stage then numbers its bindings by itself.
  if ((info.flags & VK_DESCRIPTOR_SET_LAYOUT_CREATE_PER_STAGE_BIT_NV) != 0) return nullptr;
  const bool is_late =
      (info.flags & VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT) != 0;
  auto layout = std::make_shared<Layout>();
  for (const VkDescriptorSetLayoutBinding& given : array_at(info.pBindings, info.bindingCount)) {
    layout->bindings.push_back(
        {.binding = given.binding,
         .type = static_cast<pipeline::DescriptorType>(given.descriptorType),
         .count = given.descriptorCount,
         .stages = given.stageFlags,
         .flags = is_late ? uint32_t{pipeline::Binding::kUpdateAfterBind} : 0});
  }
  std::ranges::sort(layout->bindings, {}, &pipeline::Binding::binding);
  return layout;
}

std::shared_ptr<const Layout> copy_layout(const VkPipelineLayoutCreateInfo& info,
                                          const SetLayouts& sets) {
  auto layout = std::make_shared<Layout>();
  for (const auto& handle : array_at(info.pSetLayouts, info.setLayoutCount)) {
    const uint32_t index = layout->set_count++;
    if (handle == VK_NULL_HANDLE) continue;
    const std::shared_ptr<const Layout> set = sets.find(handle);
    if (!set) return nullptr;
    for (const pipeline::Binding& binding : set->bindings)
      layout->bindings.emplace_back(binding).set = index;
  }
  for (const auto& range : array_at(info.pPushConstantRanges, info.pushConstantRangeCount))
    layout->push_ranges.push_back({range.stageFlags, range.offset, range.size});
  return layout;
}

}  // namespace spvet::layer
