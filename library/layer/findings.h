// What the layer learns of a module, in a form that outlives the code.
#pragma once

#include <vulkan/vulkan.h>

#include <set>
#include <span>
#include <string>
#include <vector>

#include "engine/diagnostics/rule.h"
#include "engine/pipeline/pipeline.h"

namespace spvet::layer {

struct Finding {
  // `place` is empty, or such as ", instruction 24 at lights.frag:12".
  Finding(Level its_level, const Rule& rule, Vuid its_vuid, const std::string& place,
          const std::string& message);

  Level level;
  Vuid vuid;
  const char* id;    // the VUID, or else the rule's code
  std::string text;  // to follow the name of the call
};

// Empty for none.
std::string place_of(InstIndex inst);

// The findings that an object has had, which those made from it do not repeat.
class Reported {
 public:
  void add(std::span<const Finding> findings);
  void add(const Reported& other) { texts_.insert(other.texts_.begin(), other.texts_.end()); }
  void remove_from(std::vector<Finding>& findings) const;

 private:
  std::set<std::string> texts_;
};

// How a stage or a shader object uses a module.
struct Use {
  pipeline::Stage stage;  // without a summary
  const VkSpecializationInfo* values = nullptr;
  std::span<const pipeline::Stage> neighbours;  // of its pipeline, likewise
};

// A module with one set of values.
struct Analysis {
  struct Entry {
    std::string name;
    VkShaderStageFlags stage;
  };
  // It is no fault until the module is used.
  struct Pending {
    Finding finding;
    std::vector<uint32_t> entries;  // empty for any
  };

  // Adds the findings that hold for the use.
  void select(const Use& use, std::vector<Finding>& selected) const;

  std::vector<uint32_t> summary;  // empty if the module is invalid
  bool follows_values = false;    // it has specialization constants
  std::vector<Pending> pending;
  std::vector<Entry> entries;  // only if some are pending
};

}  // namespace spvet::layer
