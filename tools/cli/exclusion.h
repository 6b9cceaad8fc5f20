// The files and folders that a run leaves out.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/arguments.h"
#include "tools/cli/glob.h"

namespace spvet::cli {

class Exclusion {
 public:
  // Throws for a faulty glob.
  explicit Exclusion(const std::vector<Excluded>& all);

  // `below` is the part of the path within the folder that is being searched, if any.
  bool covers(const std::string& path, std::string_view below = {}) const;

 private:
  struct Pattern {
    Glob glob;
    std::filesystem::path folder;  // empty if it starts at a root
    bool is_of_flag;
  };

  std::vector<Pattern> patterns_;
  std::filesystem::path working_folder_;
};

}  // namespace spvet::cli
