// What one entry of an archive says of a set layout, a pipeline layout or a pipeline.
#pragma once

#include <optional>
#include <vector>

#include "tools/input/fossilize.h"
#include "tools/input/pipeline_description.h"

namespace spvet::input {

// Stands for VK_NULL_HANDLE.
inline constexpr uint64_t kNullHash = 0;

// As in VkGraphicsPipelineLibraryFlagsEXT. The fragment output concerns no shader.
enum GraphicsSubset : uint32_t {
  kVertexInputSubset = 1,
  kPreRasterizationSubset = 2,
  kFragmentShaderSubset = 4,
};

struct RecordedSet {
  std::vector<pipeline::Binding> bindings;  // sorted, and all in set 0
};

struct RecordedLayout {
  std::vector<uint64_t> sets;
  std::vector<pipeline::PushRange> push_ranges;
};

struct RecordedStage {
  uint64_t module = kNullHash;
  StageDescription description;  // with its values sorted by id
};

struct RecordedPipeline {
  bool is_library = false;
  bool uses_heap = false;
  bool discards = false;            // every primitive, whatever the commands say
  std::optional<uint32_t> subsets;  // GraphicsSubsets, if it states them
  uint64_t layout = kNullHash;
  std::vector<uint64_t> libraries;
  std::vector<RecordedStage> stages;
  // Dynamic state is left out.
  std::optional<std::vector<pipeline::Attribute>> attributes;
  std::optional<pipeline::Topology> topology;
};

// All throw ArchiveError.
RecordedSet unpack_set(const ArchiveEntry& entry);
RecordedLayout unpack_layout(const ArchiveEntry& entry);
RecordedPipeline unpack_pipeline(const ArchiveEntry& entry, EntryTag tag);

}  // namespace spvet::input
