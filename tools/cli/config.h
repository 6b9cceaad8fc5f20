// The settings of each file: a configuration's, then those of its matching globs, then the flags.
#pragma once

#include <atomic>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/cli/arguments.h"
#include "tools/cli/device_shelf.h"
#include "tools/cli/glob.h"
#include "tools/cli/pipeline_job.h"
#include "tools/cli/source_root.h"

namespace spvet::cli {

class Config {
 public:
  struct Layer {
    std::vector<Choice> choices;
    // If it names any, or an empty list, they take the place of those of earlier layers.
    std::optional<const DeviceSet*> devices;
  };

  struct Override {
    std::vector<Glob> relative;  // to the configuration's folder
    std::vector<Glob> absolute;
    Layer layer;
    uint32_t line = 0;
    std::string first_pattern;
    bool stays_in_folder = false;  // some glob can match only below the configuration's folder
  };

  using Matches = std::set<size_t>;  // places among the overrides

  // With an empty path there are only the flags. Throws an error that names the place of a fault.
  Config(const std::string& path, const Chosen& flags);

  // The result is `scratch` or lives as long as this.
  const Settings& settings_for(const std::string& path, Settings& scratch) const;
  // The same in steps, for settings that rest on several paths.
  bool has_overrides() const { return !overrides_.empty(); }
  const Settings& usual() const { return usual_; }
  Matches matches_of(const std::string& path) const;
  Settings settings_of(const Matches& matches) const;

  // With the keys that concern the whole run, where no flag says otherwise.
  Validate completed(Validate command) const;
  // After the run: a warning for each override that no path has matched. In a part of a build,
  // only where the paths lie beyond its reach.
  std::vector<std::string> unmatched_overrides(bool is_partial) const;

  const std::vector<PipelineJob>& pipelines() const { return pipelines_; }
  const std::vector<std::string>& profile_files() const { return shelf_.files(); }

 private:
  void read(const std::string& path);

  DeviceShelf shelf_;
  std::optional<SourceRoot> source_root_;
  Layer flags_;
  Settings fresh_;  // with what the command itself decides
  Settings usual_;  // for a file that no glob matches
  Layer common_;
  std::vector<Override> overrides_;
  std::vector<PipelineJob> pipelines_;
  RunChoices run_keys_;
  mutable std::vector<std::atomic<bool>> is_matched_;  // of each override
  mutable std::atomic<bool> has_path_outside_ = false;
  std::string path_;
  std::string folder_;
  std::string working_folder_;
};

}  // namespace spvet::cli
