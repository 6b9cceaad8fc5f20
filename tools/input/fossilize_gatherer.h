// Puts an archive's pipeline together from its own entry, its libraries and their layouts.
#pragma once

#include <functional>
#include <map>
#include <variant>

#include "tools/input/fossilize_index.h"
#include "tools/input/fossilize_state.h"

namespace spvet::input {

inline constexpr uint32_t kDeepestLibrary = 64;
// Of JSON, with a set layout counted for each set that it serves.
inline constexpr size_t kMostGatheredBytes = 16 << 20;

// Says why a pipeline cannot be put together, though nothing is known to be wrong with it.
struct PipelineSkipped : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct GatheredPipeline {
  PipelineDescription description;         // without the names of itself and its modules
  std::vector<const EntryPlace*> modules;  // one for each stage
};

// For one thread at a time.
class PipelineGatherer {
 public:
  using ReadEntry = std::function<ArchiveEntry(const EntryPlace& place)>;

  PipelineGatherer(const ArchiveIndex& index, ReadEntry read)
      : index_(index), read_(std::move(read)) {}

  // Throws ArchiveError and PipelineSkipped.
  GatheredPipeline gather(const EntryPlace& place);

 private:
  using State = std::variant<ArchiveError, RecordedSet, RecordedLayout, RecordedPipeline>;

  struct Unpacked {
    State state;
    size_t bytes;
  };

  struct Part {
    const EntryPlace* place;
    const RecordedPipeline* recorded;
    uint32_t depth = 0;
    uint32_t subsets = 0;  // those whose state it gives
  };

  const EntryPlace& find(EntryTag tag, uint64_t hash, const EntryPlace& user) const;
  template <class Recorded>
  const Recorded& load(const EntryPlace& place);

  std::vector<Part> find_parts();
  void add_stages(std::span<const Part> parts, GatheredPipeline& gathered) const;
  std::optional<LayoutDescription> join_layouts(std::span<const Part> parts);

  const ArchiveIndex& index_;
  ReadEntry read_;
  // Many pipelines share a layout or a library.
  std::map<const EntryPlace*, Unpacked> recent_;
  size_t recent_bytes_ = 0;

  const EntryPlace* root_ = nullptr;
  size_t gathered_bytes_ = 0;
};

}  // namespace spvet::input
