// A pipeline as a file or an archive describes it, with its modules only named.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/options.h"
#include "engine/pipeline/pipeline.h"

namespace spvet::input {

// Only the module knows the type by which to read the value.
struct WrittenConstant {
  std::string key;    // a SpecId or a name
  std::string value;  // true, false or a number
};

struct StageDescription {
  std::string module;
  std::string entry;  // empty for the first that fits
  uint32_t bit = 0;   // these three as in pipeline::Stage
  uint32_t flags = 0;
  uint32_t subgroup_size = 0;
  std::vector<WrittenConstant> constants;
  std::vector<SpecValue> values;  // as a program gave them, in any order; an id's first counts
};

struct LayoutDescription {
  std::vector<pipeline::Binding> bindings;
  std::vector<pipeline::PushRange> push_ranges;
  uint32_t set_count = 0;
};

struct PipelineDescription {
  std::string name;
  pipeline::Kind kind = pipeline::Kind::automatic;
  bool is_library = false;  // these three as in pipeline::Pipeline
  bool is_excerpt = false;
  bool uses_heap = false;
  std::vector<StageDescription> stages;
  std::optional<LayoutDescription> layout;
  std::optional<std::vector<pipeline::Attribute>> attributes;
  std::optional<pipeline::Topology> topology;
};

}  // namespace spvet::input
