// The totals of a run.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "tools/cli/report.h"

namespace spvet::cli {

struct Summary {
  size_t valid = 0;
  size_t invalid = 0;
  size_t failed = 0;
  size_t empty = 0;
  size_t cached = 0;
  uint64_t bytes = 0;
  RuleCounts rules;
  std::map<std::string_view, size_t> inferred_targets;
  bool skipped_api_rules = false;

  size_t modules() const { return valid + invalid; }
  void add(const Report& report);
  std::string as_text(double seconds) const;
};

}  // namespace spvet::cli
