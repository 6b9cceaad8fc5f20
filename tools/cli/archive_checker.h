// From the modules and pipelines of archives to their reports.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "tools/cli/archive_shelf.h"
#include "tools/cli/module_checker.h"
#include "tools/input/fossilize_gatherer.h"

namespace spvet::cli {

// For one thread at a time.
class ArchiveChecker {
 public:
  ArchiveChecker(ArchiveShelf& shelf, const Config& config, Engine& engine, uint32_t max_errors)
      : shelf_(shelf),
        config_(config),
        engine_(engine),
        max_errors_(max_errors),
        checker_(engine, max_errors) {}

  // As ModuleChecker::check_entry, but it shelves what pipelines need of the module.
  Report keep_module(const ShelvedArchive& archive, const input::ArchiveEntry& entry,
                     const Settings& settings);
  // Once the shelf is closed.
  Report check_pipeline(const input::EntryPlace& place);

 private:
  input::ArchiveEntry read(const input::EntryPlace& place);
  const Settings& settings_of(uint32_t archive);
  std::shared_ptr<const KeptModule> module_for(const input::StageDescription& stage,
                                               const input::EntryPlace& place,
                                               uint32_t pipeline_archive, KeysFound& found);
  Report check_gathered(const input::EntryPlace& place, const std::string& name);

  ArchiveShelf& shelf_;
  const Config& config_;
  Engine& engine_;
  uint32_t max_errors_;
  ModuleChecker checker_;
  std::optional<input::PipelineGatherer> gatherer_;
  std::map<uint32_t, Settings> settings_;
  // A run may have more archives than it can keep open.
  std::optional<platform::File> file_;
  uint32_t open_archive_ = 0;
};

}  // namespace spvet::cli
