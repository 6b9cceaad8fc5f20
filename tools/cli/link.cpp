#include "tools/cli/link.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "engine/device/needs.h"
#include "library/platform/paths.h"
#include "tools/cli/printable.h"
#include "tools/cli/settings.h"

namespace spvet::cli {
namespace {

struct StageWords {
  uint32_t bit;
  std::string_view words;
};

constexpr StageWords kStageWords[] = {
    {pipeline::kVertex, " vert vs vsh vertex "},
    {pipeline::kTessellationControl, " tesc tcs hs hull "},
    {pipeline::kTessellationEvaluation, " tese tes ds domain "},
    {pipeline::kGeometry, " geom gs gsh geometry "},
    {pipeline::kFragment, " frag fs fsh ps psh fragment pixel "},
    {pipeline::kCompute, " comp cs csh compute "},
    {pipeline::kTask, " task "},
    {pipeline::kMesh, " mesh "},
    {pipeline::kRayGeneration, " rgen "},
    {0x200, " rahit "},
    {0x400, " rchit "},
    {0x800, " rmiss "},
    {0x1000, " rint "},
    {0x2000, " rcall "},
};

// Files of one name make a pipeline of each kind whose first stage they have.
struct Linkable {
  uint32_t first;
  uint32_t others;
  const char* suffix;  // of its name, unless it is the first of that name
};

constexpr Linkable kLinkables[] = {
    {pipeline::kVertex,
     pipeline::kTessellationControl | pipeline::kTessellationEvaluation | pipeline::kGeometry |
         pipeline::kFragment,
     ""},
    {pipeline::kMesh, pipeline::kTask | pipeline::kFragment, ".mesh"},
    {pipeline::kRayGeneration, pipeline::kRayTracingStages, ".rgen"},
    {pipeline::kCompute, 0, ".comp"},
};

uint32_t stage_of_word(std::string word) {
  for (char& letter : word) letter = static_cast<char>(std::tolower(letter & 0xFF));
  for (const StageWords& row : kStageWords) {
    if (row.words.find(" " + word + " ") != std::string_view::npos) return row.bit;
  }
  return 0;
}

struct NamedStage {
  std::string rest;  // the path without the stage's word and the extension
  uint32_t bit = 0;
};

// Of several words for stages, one after a dot counts most, then one that is not "mesh" or "task",
// which also name much else, and then the last.
NamedStage stage_in_name(const std::string& path) {
  const size_t name = platform::name_start(path);
  const size_t dot = path.rfind('.');
  const std::string stem =
      path.substr(0, dot != std::string::npos && dot > name ? dot : path.size());
  NamedStage best;
  int best_rank = 0;
  for (size_t start = name; start < stem.size();) {
    const size_t end = std::min(stem.find_first_of("._-", start), stem.size());
    const uint32_t bit = stage_of_word(stem.substr(start, end - start));
    const bool is_first = start == name;
    const int rank = !is_first && stem[start - 1] == '.'                ? 2
                     : is_one_of(bit, pipeline::kMesh, pipeline::kTask) ? 0
                                                                        : 1;
    if (bit != 0 && rank >= best_rank) {
      best = {std::string(stem).erase(is_first ? start : start - 1, end - start + 1), bit};
      best_rank = rank;
    }
    start = end + 1;
  }
  return best;
}

// Empty if they are too few, or if two files claim one stage.
std::vector<input::StageDescription> stages_for(const Linkable& kind,
                                                std::span<const input::StageDescription> files) {
  std::vector<input::StageDescription> stages;
  uint32_t bits = 0;
  for (const input::StageDescription& file : files) {
    if ((file.bit & (kind.first | kind.others)) == 0) continue;
    if ((bits & file.bit) != 0) return {};
    bits |= file.bit;
    stages.push_back(file);
  }
  if ((bits & kind.first) == 0 || (bits == kind.first && kind.others != 0)) return {};
  std::stable_partition(stages.begin(), stages.end(),
                        [](const auto& stage) { return stage.bit != pipeline::kFragment; });
  return stages;
}

}  // namespace

PipelineJob link_together(std::span<const std::string> paths) {
  PipelineJob job{paths.front()};
  for (const std::string& path : paths) {
    job.description.name += job.description.stages.empty() ? path : "+" + path;
    // A file alone gives all of its entry points.
    job.description.stages.push_back(
        {.module = path, .bit = paths.size() == 1 ? 0 : stage_in_name(path).bit});
  }
  return job;
}

std::vector<PipelineJob> link_by_name(std::span<const std::string> paths) {
  std::map<std::string, std::vector<input::StageDescription>> by_name;
  for (const std::string& path : paths) {
    const NamedStage named = stage_in_name(path);
    if (named.bit != 0) by_name[named.rest].push_back({.module = path, .bit = named.bit});
  }
  std::vector<PipelineJob> jobs;
  for (auto& [name, files] : by_name) {
    std::ranges::stable_sort(files, {}, &input::StageDescription::bit);
    const size_t before = jobs.size();
    for (const Linkable& kind : kLinkables) {
      input::PipelineDescription made{.name = name + (jobs.size() == before ? "" : kind.suffix),
                                      .is_excerpt = true,
                                      .stages = stages_for(kind, files)};
      if (!made.stages.empty()) jobs.push_back({made.stages[0].module, 0, made});
    }
  }
  return jobs;
}

std::vector<input::StageDescription> linked_stages(const input::StageDescription& file,
                                                   const pipeline::Summary& summary) {
  const uint32_t wanted = summary.find_entry({}, file.bit) != nullptr ? file.bit : 0;
  std::vector<input::StageDescription> stages;
  uint32_t bits = 0;
  bool has_rivals = false;
  for (const pipeline::Entry& entry : summary.entries()) {
    const uint32_t bit = device::vulkan_stage(entry.model);
    if (bit == 0 || !is_one_of(wanted, 0U, bit)) continue;
    has_rivals |= (bits & bit & ~pipeline::kRayTracingStages) != 0;
    bits |= bit;
    stages.push_back({file.module, std::string(summary.text(entry.name)), bit});
  }
  if (stages.empty()) return {file};
  const auto holds_all = [bits](const Linkable& kind) {
    return (bits & ~(kind.first | kind.others)) == 0;
  };
  if (!has_rivals && std::ranges::any_of(kLinkables, holds_all)) return stages;
  throw BadValue("the entry points of " + printable(file.module) +
                 " are not those of one pipeline; choose among them in a .pipelines.jsonl file");
}

}  // namespace spvet::cli
