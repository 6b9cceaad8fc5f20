// libspvet: cold, warm and from the cache.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "bench/embedding/parts.h"

namespace spvet::bench {
namespace {

constexpr double kTypicalBytes = 20 * 1024;
constexpr double kTypicalSpread = 4 * 1024;
constexpr size_t kCacheBytesPerModule = 1000;

void validate(Validator& validator, const Words& module) {
  if (validator.validate(module.data(), bytes_of(module)) != SPVET_VALID) {
    throw std::runtime_error("a valid module did not pass");
  }
}

// On the modules of about 20 KB, or else on the one that comes nearest.
std::string compare(const Modules& modules, const Samples& warm, const Samples& hit) {
  const auto distance = [](const Words& module) {
    return std::abs(static_cast<double>(bytes_of(module)) - kTypicalBytes);
  };
  const double reach =
      std::max(kTypicalSpread, distance(*std::ranges::min_element(modules, {}, distance)));
  double count = 0;
  double kilobytes = 0;
  double validating = 0;
  double hitting = 0;
  for (size_t index = 0; index < modules.size(); ++index) {
    if (distance(modules[index]) > reach) continue;
    ++count;
    kilobytes += static_cast<double>(bytes_of(modules[index])) / 1024;
    validating += warm[index];
    hitting += hit[index];
  }
  return fmt::format(
      "Near 20 KB ({} of the modules, {:.1f} KB on average), a warm validation takes {:.2f} µs and "
      "a "
      "hit {:.2f} µs: {:.1f} times faster.",
      count, kilobytes / count, validating / count, hitting / count, validating / hitting);
}

}  // namespace

std::string measure_library(const Modules& modules) {
  const Options options = device_options();
  print_row("Cold: a new validator", measure(modules, [&](const Words& module) {
              Validator fresh(options);
              validate(fresh, module);
            }));

  Validator validator(options);
  const auto reuse = [&](const Words& module) { validate(validator, module); };
  const Samples warm = measure(modules, reuse);
  print_row("Warm", warm);

  const Cache cache(modules.size() * kCacheBytesPerModule);
  validator.set_cache(cache.get());
  const Samples hit = measure(modules, reuse);
  print_row("From the cache, with hashing", hit);
  if (!cache || cache.stats().misses > modules.size()) throw std::runtime_error("the cache missed");
  return compare(modules, warm, hit);
}

}  // namespace spvet::bench
