// A baseline as it is stored: a line with its version, then a line of JSON for each known finding.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <string>

#include "tools/cli/fingerprint.h"

namespace spvet::cli {

struct BaselineKey {
  // Only of a finding between stages or in the state. An archive's pipelines have the empty name.
  std::optional<std::string> pipeline;
  std::string module;  // the one at fault in that pipeline
  FindingIdentity identity;
  std::string device;  // empty for any

  auto operator<=>(const BaselineKey&) const = default;
};

// By path: how often each finding occurs.
using BaselineEntries = std::map<std::string, std::map<BaselineKey, size_t>>;

// Throws an error that names the line of a fault.
BaselineEntries read_baseline(const std::string& path);
// For a file that is about to be written. A missing one has no entries, and one with lines that
// cannot be read, as after a merge, has the others. Throws if it is something else.
BaselineEntries read_replaced_baseline(const std::string& path);

std::string baseline_text(const BaselineEntries& entries);
// The text as it comes back from the file, which holds only UTF-8.
std::string as_stored(std::string text);

}  // namespace spvet::cli
