// Patterns over paths, as in .gitignore, with `{a,b}` too.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spvet::cli {

class Glob {
 public:
  // Throws BadValue.
  explicit Glob(const std::string& pattern);

  // On Windows, case does not count, and a backslash separates too.
  bool matches(std::string_view path) const;

 private:
  std::vector<std::vector<std::string>> alternatives_;  // each split at `/`
};

// Only `*` and `?` are special.
bool wildcards_match(std::string_view pattern, std::string_view name);

}  // namespace spvet::cli
