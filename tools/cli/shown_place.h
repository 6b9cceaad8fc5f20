// The file, line and column at which a CI service shows a finding.
#pragma once

#include <cstdint>
#include <string>

#include "tools/cli/report.h"

namespace spvet::cli {

class SourceRoot;

struct ShownPlace {
  std::string path;  // with slashes and no needless dots; empty for standard input
  bool is_in_root = false;
  uint32_t line = 0;    // 0 for the whole file
  uint32_t column = 0;  // in characters; 0 for the whole line
};

// In both, the root may be null.
ShownPlace place_of_file(const std::string& file, const SourceRoot* root);
// Its source line, else its module, else the description of its pipeline.
ShownPlace shown_place(const Report& report, const Location& at, const SourceRoot* root);

}  // namespace spvet::cli
