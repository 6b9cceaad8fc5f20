// A pipeline made of the entry points of a corpus case.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/pipeline/pipeline.h"

namespace spvet::test {

struct CasePipeline {
  struct Stage {
    std::string entry;
    uint32_t bit = 0;
    uint32_t flags = 0;
    uint32_t subgroup_size = 0;
  };

  // From the clauses that corpus/README.md lists. Throws if one is unknown.
  CasePipeline(size_t its_line, const std::string& clauses);

  // It points into this object and `storage`.
  pipeline::Pipeline made_of(pipeline::Summary summary,
                             std::vector<pipeline::Stage>& storage) const;

  size_t line;
  pipeline::Kind kind = pipeline::Kind::automatic;
  bool is_library = false;
  bool is_excerpt = false;
  bool uses_heap = false;
  std::vector<Stage> stages;
  bool has_layout = false;
  std::vector<pipeline::Binding> bindings;
  std::vector<pipeline::PushRange> push_ranges;
  std::optional<std::vector<pipeline::Attribute>> attributes;
  std::optional<pipeline::Topology> topology;
  std::vector<std::string> device_words;  // if its findings depend on a device
  bool needs_no_device = false;           // so that they are others with one
  std::vector<std::string> expected;
  std::vector<std::string> layer_reports;  // where Khronos' validation layer differs
};

}  // namespace spvet::test
