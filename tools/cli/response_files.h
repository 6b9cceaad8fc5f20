// Arguments that come from a file, as `@FILE`.
#pragma once

#include <string>
#include <vector>

namespace spvet::cli {

struct Expanded {
  std::vector<std::string> arguments;
  std::vector<std::string> files;
  bool has_empty_file;
};

Expanded expand_response_files(const std::vector<std::string>& arguments);

}  // namespace spvet::cli
