// Reads a user's folder, and finds the options under which each module is valid.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "bench/reference.h"
#include "bench/workload.h"

namespace spvet::bench {

// Only modules that both sides accept are kept, since a rejection may stop early.
struct Folder {
  std::vector<Workload> modules;           // by name
  std::map<std::string, size_t> left_out;  // by reason

  // How many modules were kept under which flags, and how many were left out.
  std::string summary() const;
};

// What to try on each module, in order. `target` may be null.
std::vector<Options> candidate_options(const Target* target, bool scalar_block_layout);

// `reference` may be null.
Folder read_folder(const std::string& path, std::span<const Options> candidates,
                   const Reference* reference);

// The command-line flags for one of the candidates.
std::vector<std::string> flags_of(const Options& options);

}  // namespace spvet::bench
