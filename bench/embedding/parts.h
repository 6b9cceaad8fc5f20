// Each part prints its rows of the table, and throws on a wrong verdict or an unexpected miss.
#pragma once

#include <string>

#include "bench/embedding/samples.h"

namespace spvet::bench {

// Returns a sentence on what a hit saves.
std::string measure_library(const Modules& modules);
void measure_layer(const Modules& modules);

}  // namespace spvet::bench
