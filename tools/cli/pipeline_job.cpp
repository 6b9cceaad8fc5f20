#include "tools/cli/pipeline_job.h"

#include <fmt/core.h>

#include "library/platform/files.h"
#include "library/platform/paths.h"
#include "tools/cli/printable.h"
#include "tools/cli/suggestion.h"

namespace spvet::cli {

PipelineJob written_job(const std::string& file, size_t line,
                        input::PipelineDescription description) {
  const std::string_view folder = std::string_view(file).substr(0, platform::name_start(file));
  for (input::StageDescription& stage : description.stages) {
    std::string& path = stage.module;
    if (platform::is_rooted(path)) continue;
    if (path.starts_with("./") && path.find_first_not_of('/', 2) == 2) path.erase(0, 2);
    path.insert(0, folder.empty() && path == platform::kStandardStream ? "./" : folder);
  }
  return {file, line, std::move(description)};
}

PipelineJob faulty_job(const std::string& file, size_t line, size_t column,
                       const input::PipelineError& error) {
  return {.file = file,
          .line = line,
          .error = printable(fmt::format("{}:{}:{}: {}", file, line, column, error.what())) +
                   suggestion(error.given, error.choices)};
}

PipelineJob job_of_line(const std::string& file, const input::PipelineLine& line,
                        input::JsonTree& tree) {
  try {
    return written_job(file, line.number, line.read(tree));
  } catch (const input::PipelineError& error) {
    return faulty_job(file, line.number, line.column_of(error), error);
  }
}

}  // namespace spvet::cli
