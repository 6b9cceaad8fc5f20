// Copies of descriptor set layouts and pipeline layouts.
#pragma once

#include <vulkan/vulkan.h>

#include <memory>
#include <vector>

#include "engine/pipeline/pipeline.h"
#include "library/layer/handle_table.h"

namespace spvet::layer {

// That of a descriptor set has only bindings, in set 0.
struct Layout {
  bool operator==(const Layout& other) const;
  pipeline::Layout view() const { return {bindings, push_ranges, set_count}; }

  std::vector<pipeline::Binding> bindings;  // sorted
  std::vector<pipeline::PushRange> push_ranges;
  uint32_t set_count = 0;
};

using SetLayouts = HandleTable<VkDescriptorSetLayout, const Layout>;

// Both are null for a layout that cannot be checked.
std::shared_ptr<const Layout> copy_layout(const VkDescriptorSetLayoutCreateInfo& info);
std::shared_ptr<const Layout> copy_layout(const VkPipelineLayoutCreateInfo& info,
                                          const SetLayouts& sets);

}  // namespace spvet::layer
