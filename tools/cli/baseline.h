// Takes the findings that a baseline knows out of a run's reports, or records them all.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "tools/cli/arguments.h"
#include "tools/cli/baseline_file.h"

namespace spvet::cli {

class Baseline {
 public:
  struct Remarks {
    std::vector<std::string> warnings;
    std::string note;
  };

  // Throws if the file cannot be read, or must not be replaced.
  explicit Baseline(const Validate& command);

  // Takes every report, with all of its errors and in the order of the output, since findings that
  // are alike draw on one count.
  void sift(Report& report);
  // What to tell after the last report. `is_complete` is false if the run stopped early.
  Remarks compare(bool is_complete) const;
  // Under --write-baseline, instead. Throws if it cannot.
  Remarks write() const;

 private:
  struct Tally {
    size_t stored = 0;
    size_t running = 0;
    size_t found = 0;  // the most that `running` has been
  };

  struct File {
    std::string path;
    std::map<BaselineKey, Tally> tallies;
    // What this run saw of it.
    bool is_seen = false;
    bool has_modules = false;
    bool has_gaps = false;
    std::set<std::string> pipelines;
    std::set<std::string> devices;
    std::set<std::tuple<std::string, std::string, size_t>> parts;  // with findings
  };

  // How many of each a pipeline has met, of the findings that belong to one of its modules.
  using Borrowed = std::map<const Tally*, size_t>;

  struct Place {
    std::string path;
    std::optional<std::string> pipeline;
  };

  std::string stored_path(const std::string& path) const;
  std::string whole_of(const std::string& stored) const;
  Place place_of(const Report& report) const;
  File& file_at(const std::string& path);
  void observe(const Report& report, const Place& place);
  BaselineKey key_of(const Finding& finding, const std::optional<std::string>& pipeline) const;
  bool admit(File& file, BaselineKey key, const Finding& finding, Borrowed* borrowed) const;
  bool is_removed(const File& file) const;
  // Whether the run would have found it.
  bool reaches(const File& file, const BaselineKey& key) const;

  const Validate& command_;
  const bool records_;
  const std::string& path_;
  std::filesystem::path working_folder_;
  std::filesystem::path root_;
  std::filesystem::path real_root_;  // without links
  std::vector<std::string> searched_folders_;
  std::map<std::string, File> files_;  // by what the system takes for one path
  size_t known_ = 0;
  size_t new_ = 0;
  std::set<std::string> unreadable_;  // files with a known essential error
  std::set<std::string> split_archives_;
};

}  // namespace spvet::cli
