// The totals of a run.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/device_table.h"
#include "tools/cli/report.h"

namespace spvet::cli {

// Such as "2 modules".
std::string counted(size_t count, std::string_view noun);

struct Summary {
  size_t valid = 0;
  size_t invalid = 0;
  size_t failed = 0;
  size_t empty = 0;
  size_t skipped = 0;
  size_t pipelines = 0;  // of the valid and the invalid
  size_t cached = 0;
  uint64_t bytes = 0;
  RuleCounts rules;
  std::map<std::string_view, size_t> inferred_targets;
  bool skipped_api_rules = false;
  DeviceTable devices;
  KeysFound keys_found;

  size_t checked() const { return valid + invalid; }
  void add(const Report& report);
  std::vector<std::string> keys_not_found() const;
  std::string as_text(double seconds) const;
};

}  // namespace spvet::cli
