#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace spvet::bench {

// By nearest rank. There must be a value, and `percent` is from 1 to 100.
inline double percentile(std::vector<double> values, size_t percent) {
  std::sort(values.begin(), values.end());
  return values[(values.size() * percent + 99) / 100 - 1];
}

}  // namespace spvet::bench
