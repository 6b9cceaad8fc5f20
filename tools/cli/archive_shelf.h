// What a run keeps of its archives, to check their pipelines once all modules have been read.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "tools/cli/config.h"
#include "tools/cli/inputs.h"
#include "tools/cli/kept_module.h"
#include "tools/input/fossilize_index.h"

namespace spvet::cli {

struct ShelvedArchive {
  const Input* input;
  uint32_t number;  // its place among the inputs
  input::RecordedDevice device;
  Shard shard;
  bool has_pipelines = false;  // that the run checks
  bool keeps_modules = false;  // as they are first checked
  std::string content;         // only if it cannot be read again
};

struct ShelvedModule {
  std::mutex mutex;                            // to set either
  std::shared_ptr<const KeptModule> defaults;  // with no constant given a value
  std::unique_ptr<ModuleVariants> variants;
};

class ArchiveShelf {
 public:
  ArchiveShelf(const Validate& command, const Config& config, std::span<const Input> inputs);

  // Whether the run checks the pipelines of any archive.
  bool is_used() const { return is_used_; }

  // Any thread may call these two.
  const ShelvedArchive& add(const Input& input, const input::ArchiveSource& source,
                            const input::RecordedDevice& device, const Shard& shard,
                            std::span<const input::EntryPlace> places);
  // The module in `archive` at `offset`, as checked under the settings of the archive `owner`.
  ShelvedModule& module(uint32_t archive, uint64_t offset, uint32_t owner);

  // After the last `add`. Returns the pipelines to check, in the order of the output.
  std::vector<const input::EntryPlace*> close();
  const input::ArchiveIndex& index() const { return *index_; }
  const ShelvedArchive& archive(uint32_t number) const { return archives_.at(number); }

 private:
  bool wants_pipelines_of(const Input& input) const;

  const Validate& command_;
  const Config& config_;
  std::span<const Input> inputs_;
  bool is_used_ = false;
  size_t possible_archives_ = 0;

  std::mutex mutex_;
  std::map<uint32_t, ShelvedArchive> archives_;
  std::map<std::tuple<uint64_t, uint32_t, uint32_t>, ShelvedModule> modules_;
  std::vector<input::EntryPlace> places_;
  std::optional<input::ArchiveIndex> index_;
};

}  // namespace spvet::cli
