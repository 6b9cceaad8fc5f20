#include "engine/pipeline/summary.h"

#include "engine/device/needs.h"

namespace spvet::pipeline {

const Entry* Summary::find_entry(std::string_view name, uint32_t vulkan_stage) const {
  for (const Entry& entry : entries()) {
    const uint32_t stage = device::vulkan_stage(entry.model);
    if (stage != 0 && is_one_of(vulkan_stage, 0U, stage) &&
        (name.empty() || name == text(entry.name))) {
      return &entry;
    }
  }
  return nullptr;
}

}  // namespace spvet::pipeline
