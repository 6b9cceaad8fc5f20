// What the layer found in a module, as text that outlives the code.
#pragma once

#include <vulkan/vulkan.h>

#include <string>
#include <vector>

#include "engine/diagnostics/rule.h"

namespace spvet::layer {

struct Finding {
  Level level;
  const char* id;        // the VUID, or else the rule's code
  uint32_t instruction;  // 0 for the whole module
  std::string text;
};

// How a stage or a shader object uses a module.
struct Use {
  const char* entry_name;
  VkShaderStageFlags stage;
  const VkSpecializationInfo* values;
};

// The findings that are no fault until a module is used in the way that they assume.
struct PendingFindings {
  struct Entry {
    std::string name;
    VkShaderStageFlags stage;
  };
  struct Item {
    Finding finding;
    bool may_follow_values;
    std::vector<uint32_t> entries;  // empty for any
  };

  // Whether the use leaves every specialization constant of the module at its default.
  bool keeps_defaults(const Use& use) const;
  // Adds those that hold for the use. Unless it `has_same_values` as the validation had, those that
  // values may mend are left out.
  void select(const Use& use, bool has_same_values, std::vector<Finding>& selected) const;

  std::vector<Item> items;
  std::vector<Entry> entries;
  std::vector<uint32_t> spec_ids;  // sorted
};

}  // namespace spvet::layer
