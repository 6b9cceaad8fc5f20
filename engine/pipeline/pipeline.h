// A pipeline as far as its shaders depend on it. What is left out is not checked.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "engine/diagnostics/diagnostic.h"
#include "engine/pipeline/summary.h"

namespace spvet::pipeline {

struct Stage {
  // As in VkPipelineShaderStageCreateFlags.
  enum Flag : uint32_t { kVaryingSubgroupSize = 1, kFullSubgroups = 2 };

  Summary summary;         // if it does not exist, only `bit` counts
  std::string_view entry;  // with `bit`, what Summary::find_entry takes
  uint32_t bit = 0;        // a StageBit
  uint32_t flags = 0;
  uint32_t subgroup_size = 0;  // 0 if none is required
};

struct Binding {
  enum Flag : uint32_t {
    kUpdateAfterBind = 1,  // its set has VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT
  };

  uint32_t set = 0;
  uint32_t binding = 0;
  DescriptorType type{};
  uint32_t count = 1;  // bytes, for an inline uniform block
  uint32_t stages = kAllStages;
  uint32_t flags = 0;
};

struct PushRange {
  uint32_t stages = kAllStages;
  uint32_t offset = 0;
  uint32_t size = 0;
};

struct Layout {
  std::span<const Binding> bindings;  // in any order, though sorted ones need no copy
  std::span<const PushRange> push_ranges;
  uint32_t set_count = 0;  // of use only if the last sets are empty
};

struct Attribute {
  uint32_t location = 0;
  Format format{};
};

enum class Kind : uint8_t {
  automatic,  // one of the next three, by its first stage
  graphics,
  compute,
  ray_tracing,
  shader_objects,  // one, or several that are linked
};

struct Pipeline {
  Kind kind = Kind::automatic;
  bool is_library = false;  // so that it may lack stages
  bool is_excerpt = false;  // a stage that it lacks may only have been left out of its description
  bool uses_heap = false;   // of descriptors, so that it needs no layout
  std::span<const Stage> stages;
  std::optional<Layout> layout;
  std::optional<std::span<const Attribute>> attributes;
  std::optional<Topology> topology;
};

// One side of a finding.
struct Site {
  static constexpr uint32_t kNoStage = ~0U;

  uint32_t stage = kNoStage;         // an index into the pipeline's stages
  InstIndex inst = InstIndex::none;  // one that its summary cites, or none
};

struct Finding {
  const Rule* rule;
  Level level;
  uint16_t device;  // as in a Diagnostic; the message then has the form of those on devices
  Vuid vuid;
  Site here;               // no stage if it concerns the state alone
  Site there;              // the other side, if a stage has it
  const char* message;     // printable ASCII
  const char* there_note;  // what is `there`, such as `the output "uv" is declared here`
};

}  // namespace spvet::pipeline
