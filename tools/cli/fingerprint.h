// What a finding is known by after its shader has been compiled again, or moved.
#pragma once

#include <compare>
#include <string>
#include <string_view>
#include <vector>

#include "tools/cli/report.h"

namespace spvet::cli {

// It holds no instruction number, id, source line, path or device. Baselines store these words, so
// a change to them makes known findings new.
struct FindingIdentity {
  std::string rule;
  std::string function;
  std::string at;  // such as "%color = OpVariable"
  std::string message;

  auto operator<=>(const FindingIdentity&) const = default;
};

// Under `Settings::identifies`, it also tells apart ids that have no name.
FindingIdentity identity_of(const Finding& finding);

// One for each finding, as "HASH:N", where N counts from 1 among those that are alike. `scope` goes
// into the hash: whatever else should tell reports apart, such as a path within the repository.
std::vector<std::string> fingerprints_of(const Report& report, std::string_view scope = {});

}  // namespace spvet::cli
