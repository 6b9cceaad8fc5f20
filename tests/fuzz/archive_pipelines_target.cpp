// The pipelines of Fossilize archives.
#include "tests/archives/archive_builder.h"
#include "tests/fuzz/targets.h"
#include "tools/input/fossilize_gatherer.h"

namespace spvet::fuzz {
namespace {

using input::EntryPlace;
using input::EntryTag;

// Its shape, or why it has none.
std::string outcome_of(input::PipelineGatherer& gatherer, const EntryPlace& place) {
  try {
    const input::GatheredPipeline gathered = gatherer.gather(place);
    const input::PipelineDescription& described = gathered.description;
    require(described.stages.size() == gathered.modules.size(), "a stage has its module");
    const input::LayoutDescription layout = described.layout.value_or(input::LayoutDescription());
    for (const pipeline::Binding& binding : layout.bindings)
      require(binding.set < layout.set_count, "a binding lies in a set");
    return std::to_string(described.stages.size()) + " " + std::to_string(layout.bindings.size());
  } catch (const input::ArchiveError& error) {
    return error.what();
  } catch (const input::PipelineSkipped& reason) {
    return reason.what();
  }
}

void gather_pipelines(std::string_view bytes) {
  if (!input::is_archive(bytes)) return;
  const input::ArchiveSource source = input::source_in_memory(bytes);
  std::vector<EntryPlace> places;
  try {
    const input::ArchiveReader reader(source, &places);
  } catch (const input::ArchiveError&) {
    return;
  }
  const input::ArchiveIndex index(std::move(places));
  const auto read = [&](const EntryPlace& place) { return input::entry_at(source, place.offset); };
  input::PipelineGatherer used(index, read);
  for (const EntryPlace* place : index.pipelines()) {
    input::PipelineGatherer fresh(index, read);
    const std::string outcome = outcome_of(fresh, *place);
    require(!outcome.empty(), "a refusal has a message");
    require(outcome == outcome_of(used, *place), "earlier pipelines change nothing");
  }
}

std::vector<std::string> archives_of_pipelines() {
  test::ArchiveBuilder parts;
  parts.add(EntryTag::module, 1, "")
      .add(EntryTag::pipeline_layout, 2, R"("setLayouts":["0","3"],
          "pushConstantRanges":[{"stageFlags":1,"offset":0,"size":8}])")
      .add(EntryTag::set_layout, 3, R"("flags":2,"bindings":[
          {"binding":0,"descriptorType":6,"descriptorCount":1,"stageFlags":1}])");
  test::ArchiveBuilder graphics = parts;
  graphics
      .add(EntryTag::graphics_pipeline, 4, R"("flags":2048,"layout":"2",
          "pNext":[{"sType":1000320002,"flags":3}],"dynamicState":{"dynamicState":[1000267002]},
          "vertexInputState":{"attributes":[{"location":0,"format":103}]},
          "inputAssemblyState":{"topology":3},"rasterizationState":{"rasterizerDiscardEnable":0},
          "stages":[{"name":"main","module":"1","stage":1}])")
      .add(EntryTag::graphics_pipeline, 5, R"("pNext":[{"sType":1000290000,"libraries":["4"]},
          {"sType":1000470005,"flags":0}],"stages":[{"name":"main","module":"1","stage":16}])");
  test::ArchiveBuilder others = parts;
  others
      .add(EntryTag::compute_pipeline, 4, R"("layout":"2","stage":{"name":"main","module":"1",
          "stage":32,"pNext":[{"sType":1000225001,"requiredSubgroupSize":32}],
          "specializationInfo":{"dataSize":4,"data":"AQAAAA==","mapEntries":[
          {"constantID":1,"offset":0,"size":4},{"constantID":0,"offset":3,"size":1}]}})")
      .add(EntryTag::ray_tracing_pipeline, 5, R"("libraryInfo":{"libraries":["6"]})")
      .add(EntryTag::ray_tracing_pipeline, 6,
           R"("layout":"2","stages":[{"name":"main","module":"1","stage":256}])");
  return {graphics.bytes, others.bytes};
}

}  // namespace

const FuzzTarget kArchivePipelines{"fossilize-pipelines", gather_pipelines, archives_of_pipelines};

}  // namespace spvet::fuzz
