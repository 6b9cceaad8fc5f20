// A pipeline to check, whose modules are files.
#pragma once

#include <string>

#include "tools/input/pipeline_fields.h"
#include "tools/input/pipeline_lines.h"

namespace spvet::cli {

struct PipelineJob {
  std::string file;  // where it is written down, or else its first module
  size_t line = 0;   // 0 if --link made it; a stage then has only the `bit` that its name suggests
  input::PipelineDescription description;  // with paths from the working folder
  std::string error;                       // if there is no description; printable
};

// The modules' paths start at the file's folder.
PipelineJob written_job(const std::string& file, size_t line,
                        input::PipelineDescription description);
PipelineJob faulty_job(const std::string& file, size_t line, size_t column,
                       const input::PipelineError& error);
// One of those two. `tree` is scratch memory.
PipelineJob job_of_line(const std::string& file, const input::PipelineLine& line,
                        input::JsonTree& tree);

}  // namespace spvet::cli
