#include "tools/cli/exclusion.h"

#include <algorithm>

#include "library/platform/paths.h"

namespace spvet::cli {

Exclusion::Exclusion(const std::vector<Excluded>& all) {
  if (!all.empty()) working_folder_ = std::filesystem::current_path();
  for (const Excluded& one : all) {
    std::filesystem::path folder =
        one.folder.empty() ? working_folder_ : working_folder_ / one.folder;
    if (platform::is_rooted(one.pattern)) folder.clear();
    try {
      patterns_.push_back({Glob(one.pattern), folder, one.folder.empty() && !folder.empty()});
    } catch (const BadValue& problem) {
      throw BadValue("--exclude '" + one.pattern + "': " + problem.what());
    }
  }
}

bool Exclusion::covers(const std::string& path, std::string_view below) const {
  if (patterns_.empty() || path == kStandardStream) return false;
  const std::filesystem::path whole = (working_folder_ / path).lexically_normal();
  return std::ranges::any_of(patterns_, [&](const Pattern& pattern) {
    const std::filesystem::path seen =
        pattern.folder.empty() ? whole : platform::relative_to(whole, pattern.folder);
    return pattern.glob.matches(seen.generic_string()) ||
           (pattern.is_of_flag && !below.empty() && pattern.glob.matches(below));
  });
}

}  // namespace spvet::cli
