// What the user chose, in environment variables.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace spvet::layer {

struct RuleLevel {
  std::string name;
  uint32_t level;
};

struct Settings {
  bool refuses = true;
  bool prints_counts = false;
  std::string cache_path;  // empty for no cache
  std::vector<RuleLevel> levels;
};

// Warns of a value that it does not know, and keeps the default.
Settings read_settings();

}  // namespace spvet::layer
