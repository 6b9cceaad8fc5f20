#include "tools/cli/suggestion.h"

#include <algorithm>
#include <numeric>

#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

constexpr size_t kShortestPart = 5;

size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t column = 1; column < row.size(); ++column) {
      const size_t replaced = diagonal + (letter == b[column - 1] ? 0 : 1);
      diagonal = row[column];
      row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion(std::string_view given, const std::vector<std::string>& known) {
  const std::string* best = nullptr;
  size_t least = SIZE_MAX;
  for (const std::string& name : known) {
    const size_t distance = edit_distance(given, name);
    const bool is_close = distance <= std::max<size_t>(2, given.size() / 3) ||
                          (given.size() >= kShortestPart && name.find(given) != std::string::npos);
    if (!is_close || distance >= least) continue;
    best = &name;
    least = distance;
  }
  return best == nullptr ? "" : "; did you mean '" + printable(*best) + "'?";
}

}  // namespace spvet::cli
