// What --link makes of files: their names group them, and their entry points give the stages.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/pipeline/summary.h"
#include "tools/cli/pipeline_job.h"

namespace spvet::cli {

// There is at least one.
PipelineJob link_together(std::span<const std::string> paths);
// Sorted by name. A file may be in none of them, or in several.
std::vector<PipelineJob> link_by_name(std::span<const std::string> paths);

// The stage that the file's name suggests if the module has it, else all of its entry points.
// Throws BadValue if those cannot be in one pipeline.
std::vector<input::StageDescription> linked_stages(const input::StageDescription& file,
                                                   const pipeline::Summary& summary);

}  // namespace spvet::cli
