#include "tools/cli/wildcards.h"

#include <algorithm>
#include <set>
#include <string_view>
#include <system_error>

#include "library/platform/folders.h"
#include "library/platform/paths.h"
#include "tools/cli/glob.h"

namespace spvet::cli {
namespace {

// Not the one in the prefix \\?\.
size_t first_wildcard(const std::string& path) {
  const bool has_prefix = platform::with_slashes(path.substr(0, 4)) == "//?/";
  return path.find_first_of("*?", has_prefix ? 4 : 0);
}

// Adds what the pattern becomes when the part with that wildcard is filled in.
void fill_in(const std::string& pattern, size_t wildcard, std::vector<std::string>& patterns) {
  const size_t start = platform::name_start(std::string_view(pattern).substr(0, wildcard));
  const size_t end = std::min(pattern.find_first_of(platform::kSeparators, start), pattern.size());
  const std::string folder = pattern.substr(0, start);
  const std::string part = platform::comparable(pattern.substr(start, end - start));
  const std::string rest = pattern.substr(end);
  const bool descends = part == "**" && rest.size() > 1;
  if (descends) patterns.push_back(folder + rest.substr(1));

  const std::string listed = folder.empty() ? "." : folder;
  if (platform::examine(listed).kind != platform::FileKind::folder) return;
  const auto take = [&](const std::string& path, platform::FileKind kind) {
    const std::string name = path.substr(platform::name_start(path));
    if (descends) {
      if (kind == platform::FileKind::folder)
        patterns.push_back(folder + name + rest[0] + part + rest);
    } else if (wildcards_match(part, platform::comparable(name))) {
      patterns.push_back(folder + name + rest);
    }
  };
  if (const std::error_code error = platform::list_folder(listed, take))
    throw std::system_error(error, "cannot list " + listed);
}

std::set<std::string> paths_matching(const std::string& pattern) {
  std::set<std::string> matches;
  std::set<std::string> seen;  // several `**` reach a folder in many ways
  for (std::vector<std::string> pending{pattern}; !pending.empty();) {
    const std::string next = std::move(pending.back());
    pending.pop_back();
    if (const size_t wildcard = first_wildcard(next); wildcard != std::string::npos) {
      if (seen.insert(next).second) fill_in(next, wildcard, pending);
    } else if (platform::examine(next).kind != platform::FileKind::missing) {
      matches.insert(next);
    }
  }
  return matches;
}

}  // namespace

std::vector<std::string> expand_wildcards(const std::vector<std::string>& paths) {
  std::vector<std::string> expanded;
  for (const std::string& path : paths) {
    std::set<std::string> matches;
    if (first_wildcard(path) != std::string::npos) matches = paths_matching(path);
    if (matches.empty()) expanded.push_back(path);
    expanded.insert(expanded.end(), matches.begin(), matches.end());
  }
  return expanded;
}

}  // namespace spvet::cli
