// Arithmetic on counts that are not negative, which stops at the largest number.
#pragma once

#include <cstdint>

namespace spvet {

constexpr int64_t saturated_sum(int64_t a, int64_t b) {
  return a > INT64_MAX - b ? INT64_MAX : a + b;
}

constexpr int64_t saturated_product(int64_t a, int64_t b) {
  const bool is_small = (a | b) <= INT32_MAX;  // saves the division
  return is_small || b == 0 || a <= INT64_MAX / b ? a * b : INT64_MAX;
}

// Of a count that is not negative.
constexpr uint32_t capped(int64_t count) {
  return count < int64_t{UINT32_MAX} ? static_cast<uint32_t>(count) : UINT32_MAX;
}

}  // namespace spvet
