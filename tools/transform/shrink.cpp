#include "tools/transform/shrink.h"

#include <algorithm>

namespace spvet::transform {
namespace {

// Goes backwards, since a step can only depend on earlier ones. True if it cut anything.
bool cut_runs(const Source& source, std::vector<Step>& steps, size_t length,
              const FailureTest& fails) {
  const size_t size_before = steps.size();
  for (size_t end = steps.size(); end > 0;) {
    const size_t start = end - std::min(end, length);
    std::vector<Step> rest = steps;
    rest.erase(rest.begin() + static_cast<ptrdiff_t>(start),
               rest.begin() + static_cast<ptrdiff_t>(end));
    Variant variant(source);
    rest = replay(rest, variant);
    if (fails(variant.program.words())) steps = std::move(rest);
    end = std::min(start, steps.size());
  }
  return steps.size() < size_before;
}

}  // namespace

std::vector<Step> shrink(const Source& source, std::vector<Step> steps, const FailureTest& fails) {
  for (size_t length = steps.size(); length > 1; length = std::min(length, steps.size()) / 2) {
    cut_runs(source, steps, length, fails);
  }
  while (cut_runs(source, steps, 1, fails)) {
  }
  return steps;
}

}  // namespace spvet::transform
