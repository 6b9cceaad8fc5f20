// The settings of each file: a configuration's, then those of its matching globs, then the flags.
#pragma once

#include <string>
#include <vector>

#include "tools/cli/arguments.h"
#include "tools/cli/glob.h"

namespace spvet::cli {

class Config {
 public:
  struct Override {
    std::vector<Glob> relative;  // to the configuration's folder
    std::vector<Glob> absolute;
    std::vector<Choice> choices;
  };

  // With an empty path there are only the flags. Throws an error that names the place of a fault.
  Config(const std::string& path, const Chosen& flags);

  // The result is `scratch` or lives as long as this.
  const Settings& settings_for(const std::string& path, Settings& scratch) const;

 private:
  const Chosen& flags_;
  Settings usual_;  // for a file that no glob matches
  std::vector<Choice> common_;
  std::vector<Override> overrides_;
  std::string folder_;
  std::string working_folder_;
};

}  // namespace spvet::cli
