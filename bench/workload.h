// A module to time, with the options under which it is valid.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/options.h"

namespace spvet::bench {

struct Workload {
  std::string name;
  std::vector<uint32_t> words;
  Options options;

  std::span<const std::byte> bytes() const { return std::as_bytes(std::span(words)); }
};

}  // namespace spvet::bench
