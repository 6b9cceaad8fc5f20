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

  // The path's parts are separated by `/`.
  bool matches(std::string_view path) const;

 private:
  std::vector<std::vector<std::string>> alternatives_;  // each split at `/`
};

}  // namespace spvet::cli
