// From a pipeline's description and its kept modules to its report.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "tools/cli/engine.h"
#include "tools/cli/kept_module.h"

namespace spvet::cli {

// `modules` has one for each stage. The report's `file`, `entry` and `keys_found` are left to the
// caller. At most `max_errors` are described; 0 for all. Throws std::bad_alloc.
Report check_pipeline(const input::PipelineDescription& description,
                      std::span<const std::shared_ptr<const KeptModule>> modules,
                      const Settings& settings, Engine& engine, uint32_t max_errors);

}  // namespace spvet::cli
