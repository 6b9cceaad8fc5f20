// Runs the command-line programs on copies of modules.
#pragma once

#include <benchmark/benchmark.h>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "bench/folder.h"

namespace spvet::bench {

using Command = std::vector<std::string>;

// Runs that many copies at once, and throws unless all succeed.
void run(const Command& command, size_t copies = 1);

// A process takes one set of flags, so it gets the modules that have the commonest.
std::vector<const Workload*> largest_group(const Folder& folder);

// Copies of modules that share their flags, in a temporary folder.
class Staging {
 public:
  explicit Staging(std::span<const Workload* const> modules);
  Staging(const Staging&) = delete;
  Staging& operator=(const Staging&) = delete;
  ~Staging();

  const std::string& path() const { return path_; }
  // With the modules' flags.
  Command command(Command program) const;

  // Commands then name this file of the folder, whose path is returned.
  const std::string& choose_file(const std::string& name) { return path_ = root_ + "/" + name; }
  // Removes the copies that spvet rejects when it is run so.
  void keep_valid(Command spvet);
  double peak_rss_bytes(const Command& program) const;
  void describe(benchmark::State& state) const;

 private:
  std::vector<std::string> flags_;
  std::string root_ = std::filesystem::temp_directory_path() / "spvet-bench-XXXXXX";
  std::string path_;  // the only module, or else the folder
  size_t count_ = 0;
  size_t bytes_ = 0;
};

}  // namespace spvet::bench
