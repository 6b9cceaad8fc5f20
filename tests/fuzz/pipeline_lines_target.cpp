// Files with a pipeline on each line.
#include <algorithm>
#include <sstream>

#include "tests/fuzz/targets.h"
#include "tools/input/pipeline_lines.h"

namespace spvet::fuzz {
namespace {

constexpr const char* kPipelineSeeds[] = {
    R"({"name": "blur", "stages": [{"module": "a.spv", "entry": "main", "stage": "COMPUTE", )"
    R"("constants": {"0": -64, "1": true, "x": 1.5e0}, "subgroup_size": 32, "flags": 2}], )"
    R"("layout": {"bindings": [{"set": 0, "binding": 1, "type": "storage_buffer", "count": 1, )"
    R"("stages": ["ALL", "VK_SHADER_STAGE_MESH_BIT_EXT"]}], )"
    R"("push_constants": [{"offset": 0, "size": 16, "stages": 1}]}})",
    R"({"name": "\u00e9", "stages": ["a.spv", {"module": "b.spv", "entry": null}], "topology": 0})"
    "\r\n\r\n"
    R"({"name": "b", "stages": ["a"], "attributes": [{"location": 0, "format": "R8_UNORM"}]})"
    "\n"};

// For each line, its number and its pipeline's name or the refusal.
std::vector<std::pair<size_t, std::string>> outcomes_of(const std::string& content, size_t chunk) {
  std::istringstream stream(content);
  input::PipelineLines lines(stream, chunk);
  input::JsonTree tree;
  std::vector<std::pair<size_t, std::string>> outcomes;
  while (const std::optional<input::PipelineLine> line = lines.next()) {
    try {
      const input::PipelineDescription read = line->read(tree);
      const auto has_module = [](const auto& stage) { return !stage.module.empty(); };
      require(!read.stages.empty() && std::ranges::all_of(read.stages, has_module),
              "a pipeline has modules");
      outcomes.emplace_back(line->number, read.name);
    } catch (const input::PipelineError& error) {
      require(error.offset <= line->text.size(), "a refusal points into its line");
      outcomes.emplace_back(line->number, error.what());
    }
    require(!outcomes.back().second.empty(), "a line has a name or a message");
  }
  return outcomes;
}

void read_pipeline_lines(std::string_view input) {
  // The blank lines fill the first chunk, so that no input is taken for another format.
  const std::string content = std::string(7, '\n').append(input);
  const auto outcomes = outcomes_of(content, 7);
  require(outcomes_of(content, 1) == outcomes, "the size of the chunks changes nothing");
  std::string with_crlf;
  for (const char letter : content) with_crlf += letter == '\n' ? "\r\n" : std::string(1, letter);
  if (input.find('\r') == std::string_view::npos)
    require(outcomes_of(with_crlf, 7) == outcomes, "the kind of line end changes nothing");
}

std::vector<std::string> pipeline_seeds() {
  return {std::begin(kPipelineSeeds), std::end(kPipelineSeeds)};
}

}  // namespace

const FuzzTarget kPipelineLines{"pipelines", read_pipeline_lines, pipeline_seeds};

}  // namespace spvet::fuzz
