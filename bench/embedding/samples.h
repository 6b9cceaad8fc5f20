// Times a call on each module, and prints percentiles over the modules.
#pragma once

#include <cstdint>
#include <functional>
#include <spvet/spvet.hpp>
#include <string_view>
#include <vector>

namespace spvet::bench {

using Words = std::vector<uint32_t>;
using Modules = std::vector<Words>;
// Microseconds, by module.
using Samples = std::vector<double>;

inline size_t bytes_of(const Words& module) { return module.size() * sizeof(uint32_t); }

// Those of a Vulkan 1.3 device with scalarBlockLayout and maintenance4.
Options device_options();

// Each module's median over several passes. A pass visits every module in turn, as a driver meets
// them, so that the processor cannot learn one by heart.
Samples measure(const Modules& modules, const std::function<void(const Words&)>& call);

void print_heading();
void print_row(std::string_view name, const Samples& samples);

}  // namespace spvet::bench
