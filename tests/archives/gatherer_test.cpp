#include <gmock/gmock.h>

#include <memory>

#include "tests/archives/archive_builder.h"
#include "tools/input/fossilize_gatherer.h"

namespace spvet::test {
namespace {

using namespace input;
using enum EntryTag;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

constexpr const char* kVertexState =
    R"("vertexInputState":{"attributes":[{"location":3,"format":103}]},
       "inputAssemblyState":{"topology":10})";

std::string stage(uint32_t bit, const std::string& more = "") {
  return R"({"name":"main","module":"1","stage":)" + std::to_string(bit) + more + "}";
}

std::string binding(uint32_t number, uint32_t type) {
  return R"({"descriptorCount":2,"stageFlags":17,"binding":)" + std::to_string(number) +
         R"(,"descriptorType":)" + std::to_string(type) + "}";
}

std::string library(uint32_t subsets) {
  return R"("flags":2048,"pNext":[{"sType":1000320002,"flags":)" + std::to_string(subsets) + "}],";
}

class Gathering : public testing::Test {
 protected:
  Gathering() { archives[0].add(module, 1, ""); }

  GatheredPipeline gather(EntryTag tag, uint64_t hash, uint32_t archive = 0) {
    std::vector<EntryPlace> all;
    for (uint32_t number = 0; number < std::size(archives); ++number) {
      std::vector<EntryPlace> places;
      const ArchiveReader reader(source_in_memory(archives[number].bytes), &places);
      for (const EntryPlace& place : places) all.emplace_back(place).archive = number;
    }
    index = std::make_unique<ArchiveIndex>(all);
    gatherer = std::make_unique<PipelineGatherer>(*index, [this](const EntryPlace& place) {
      return entry_at(source_in_memory(archives[place.archive].bytes), place.offset);
    });
    return gatherer->gather(*index->find(tag, hash, archive));
  }

  GatheredPipeline graphics(const std::string& members) {
    archives[0].add(graphics_pipeline, ++last_hash, members);
    return gather(graphics_pipeline, last_hash);
  }

  template <class Error>
  std::string refusal(const std::string& members) {
    try {
      graphics(members);
    } catch (const Error& error) {
      return error.what();
    }
    return "none";
  }

  static std::vector<uint32_t> bits(const GatheredPipeline& gathered) {
    std::vector<uint32_t> all;
    all.reserve(gathered.description.stages.size());
    for (const StageDescription& each : gathered.description.stages) all.push_back(each.bit);
    return all;
  }

  ArchiveBuilder archives[3];
  std::unique_ptr<ArchiveIndex> index;
  std::unique_ptr<PipelineGatherer> gatherer;
  uint64_t last_hash = 0x1000;
};

TEST_F(Gathering, ReadsALayoutWithNullSetsAndFlags) {
  archives[0]
      .add(pipeline_layout, 2,
           R"("setLayouts":["0","3","4"],
              "pushConstantRanges":[{"stageFlags":1,"offset":4,"size":8}])")
      .add(set_layout, 3,
           R"("flags":2,"bindings":[)" + binding(5, 1000351000) + "," + binding(1, 6) + "]")
      .add(set_layout, 4, R"("flags":0)");
  const LayoutDescription layout = graphics(R"("layout":"2")").description.layout.value();
  using Type = pipeline::DescriptorType;
  EXPECT_EQ(layout.set_count, 3U);
  ASSERT_EQ(layout.bindings.size(), 2U);
  EXPECT_THAT(layout.bindings[0], FieldsAre(1, 1, Type::uniform_buffer, 2, 17, 1));
  EXPECT_THAT(layout.bindings[1], FieldsAre(1, 5, Type::any_of_several, 2, 17, 1));
  ASSERT_EQ(layout.push_ranges.size(), 1U);
  EXPECT_THAT(layout.push_ranges[0], FieldsAre(1, 4, 8));
}

TEST_F(Gathering, ReadsAStage) {
  archives[0].add(compute_pipeline, 2, R"("stage":)" + stage(32, R"(,"flags":2,
      "pNext":[{"sType":1000225001,"requiredSubgroupSize":16}],
      "specializationInfo":{"dataSize":9,"data":"AQIDBAUGB4j/","mapEntries":[
        {"constantID":7,"offset":0,"size":8},{"constantID":2,"offset":7,"size":2},
        {"constantID":9,"offset":0,"size":9}]})"));
  const GatheredPipeline gathered = gather(compute_pipeline, 2);
  EXPECT_EQ(gathered.description.kind, pipeline::Kind::compute);
  EXPECT_FALSE(gathered.description.layout);
  EXPECT_THAT(gathered.description.stages.at(0),
              FieldsAre("", "main", 32, 2, 16, testing::IsEmpty(),
                        ElementsAre(SpecValue{2, 2, 0xFF88}, SpecValue{7, 8, 0x8807060504030201},
                                    SpecValue{9, 9, 0x8807060504030201})));
}

TEST_F(Gathering, LeavesOutStateThatVulkanIgnores) {
  const auto with = [&](uint32_t first, uint32_t dynamic) {
    return graphics(R"("rasterizationState":{"rasterizerDiscardEnable":1},"stages":[)" +
                    stage(first) + "," + stage(16) + R"(],"dynamicState":{"dynamicState":[0,)" +
                    std::to_string(dynamic) + "]}," + kVertexState);
  };
  const auto has = [](const GatheredPipeline& gathered) {
    return std::tuple(gathered.description.attributes.has_value(),
                      gathered.description.topology.has_value(),
                      gathered.description.stages.size());
  };
  EXPECT_THAT(has(with(1, 1)), FieldsAre(true, true, 1));
  EXPECT_THAT(has(with(1, 1000352000)), FieldsAre(false, true, 1));
  EXPECT_THAT(has(with(1, 1000267002)), FieldsAre(true, false, 1));
  EXPECT_THAT(has(with(1, 1000377001)), FieldsAre(true, true, 2));
  EXPECT_THAT(has(with(0x80, 1)), FieldsAre(false, false, 1));
}

TEST_F(Gathering, AHeapHasNoLayout) {
  const GatheredPipeline gathered =
      graphics(R"("layout":"dead","pNext":[{"sType":1000470005,"flags":68719478784}])");
  EXPECT_TRUE(gathered.description.uses_heap && gathered.description.is_library);
  EXPECT_FALSE(gathered.description.layout);
}

TEST_F(Gathering, EachLibraryGivesTheStateOfItsSubsets) {
  const std::string both = R"("stages":[)" + stage(1) + "," + stage(16) + "],";
  const std::string points = R"("inputAssemblyState":{"topology":0},)";
  archives[0]
      .add(graphics_pipeline, 1, library(1) + both + R"("layout":"dead",)" + kVertexState)
      .add(graphics_pipeline, 2, library(2) + both + points + R"("layout":"2")")
      .add(graphics_pipeline, 4, library(4) + both + points + R"("layout":"4")")
      .add(pipeline_layout, 2, R"("setLayouts":["2","e"])")
      .add(pipeline_layout, 4, R"("setLayouts":["0","4"],
              "pushConstantRanges":[{"stageFlags":16,"offset":0,"size":8}])")
      .add(set_layout, 2, R"("bindings":[)" + binding(0, 6) + "]")
      .add(set_layout, 4, R"("bindings":[)" + binding(0, 7) + "]")
      .add(set_layout, 0xE, "");
  EXPECT_THAT(bits(gather(graphics_pipeline, 1)), ElementsAre());
  const GatheredPipeline part = gather(graphics_pipeline, 2);
  EXPECT_THAT(bits(part), ElementsAre(1));
  EXPECT_TRUE(part.description.is_library && !part.description.topology);

  const GatheredPipeline whole =
      graphics(both + R"("pNext":[{"sType":1000290000,"libraries":["1","2","4"]}])");
  EXPECT_THAT(bits(whole), ElementsAre(1, 16));
  EXPECT_FALSE(whole.description.is_library);
  EXPECT_EQ(whole.description.topology, pipeline::Topology::patch_list);
  EXPECT_THAT(whole.description.attributes.value()[0], FieldsAre(3, pipeline::Format{103}));
  ASSERT_EQ(whole.description.layout.value().bindings.size(), 2U);
  EXPECT_EQ(whole.description.layout->bindings[1].type, pipeline::DescriptorType::storage_buffer);
  EXPECT_EQ(whole.description.layout->push_ranges.size(), 1U);
}

TEST_F(Gathering, RayTracingLibrariesNestUpToTheLimit) {
  archives[0].add(ray_tracing_pipeline, 1, R"("stages":[)" + stage(0x100) + "]");
  for (uint64_t hash = 2; hash <= kDeepestLibrary + 2; ++hash) {
    archives[0].add(ray_tracing_pipeline, hash,
                    R"("libraryInfo":{"libraries":[")" + hash_name(hash - 1) + R"(",")" +
                        hash_name(hash - 1) + R"("]})");
  }
  EXPECT_THAT(bits(gather(ray_tracing_pipeline, kDeepestLibrary + 1)), ElementsAre(0x100));
  EXPECT_THROW(gather(ray_tracing_pipeline, kDeepestLibrary + 2), PipelineSkipped);
}

TEST_F(Gathering, ACycleEnds) {
  archives[0]
      .add(graphics_pipeline, 1, R"("libraries":["2"])")
      .add(graphics_pipeline, 2, R"("libraries":["1"],"stages":[)" + stage(1) + "]");
  EXPECT_THROW(gather(graphics_pipeline, 1), ArchiveError);
  EXPECT_THAT(bits(graphics(R"("libraries":["1"])")), ElementsAre(1));
}

TEST_F(Gathering, ASetCountsAgainstTheLimitEachTime) {
  archives[0].add(set_layout, 1, R"("x":")" + std::string(1 << 20, 'x') + '"');
  for (const uint64_t count : {15U, 16U}) {
    std::string sets = R"("1")";
    for (uint64_t set = 1; set < count; ++set) sets += R"(,"1")";
    archives[0].add(pipeline_layout, count, R"("setLayouts":[)" + sets + "]");
  }
  EXPECT_EQ(refusal<PipelineSkipped>(R"("layout":"f")"), "none");
  EXPECT_THAT(refusal<PipelineSkipped>(R"("layout":"10")"), HasSubstr("16 MiB"));
}

TEST_F(Gathering, TheFirstEntryCountsAndTheOwnArchiveComesFirst) {
  const std::string sets[] = {R"("setLayouts":[])", R"("setLayouts":["0"])",
                              R"("setLayouts":["0","0"])"};
  for (ArchiveBuilder& archive : archives) archive.add(graphics_pipeline, 1, R"("layout":"2")");
  archives[1].add(pipeline_layout, 2, sets[1]).add(pipeline_layout, 2, sets[0]);
  archives[2].add(pipeline_layout, 2, sets[2]).add(graphics_pipeline, 1, "");
  EXPECT_EQ(gather(graphics_pipeline, 1, 0).description.layout.value().set_count, 1U);
  EXPECT_EQ(gather(graphics_pipeline, 1, 1).description.layout.value().set_count, 1U);
  EXPECT_EQ(gather(graphics_pipeline, 1, 2).description.layout.value().set_count, 2U);
  EXPECT_EQ(index->pipelines().size(), 3U);
}

TEST_F(Gathering, AMissingPartIsNamedAndSideDatabasesHoldNone) {
  archives[0].add(pipeline_layout, 2, R"("setLayouts":["5"])");
  for (const EntryTag tag : {set_layout, pipeline_layout, module, graphics_pipeline})
    archives[1].raw(tag, 5, "12345678");
  const std::pair<const char*, std::string> cases[] = {
      {R"("layout":"5")", "layout"},
      {R"("layout":"2")", "set layout"},
      {R"("libraries":["5"])", "library"},
      {R"("stages":[{"name":"main","stage":1,"module":"5"}])", "module"}};
  for (const auto& [members, part] : cases) {
    EXPECT_EQ(refusal<PipelineSkipped>(members),
              "no archive holds its " + part + " 0000000000000005");
  }
}

TEST_F(Gathering, DamageIsNamed) {
  archives[0].raw(pipeline_layout, 2, "text").raw(pipeline_layout, 3, R"({"pipelineLayouts":{}})");
  const auto specialized = [](const std::string& data, const std::string& entries) {
    return R"("stages":[)" +
           stage(1, R"(,"specializationInfo":{"dataSize":3,"data":")" + data +
                        R"(","mapEntries":[)" + entries + "]}") +
           "]";
  };
  const std::string first = R"({"constantID":4,"offset":0,"size":1})";
  const std::pair<std::string, const char*> cases[] = {
      {R"("layout":"2")", "in its layout 0000000000000002, it holds no well-formed JSON"},
      {R"("layout":"3")", "does not describe one object"},
      {R"("layout":"xyz")", "expected a hash"},
      {R"("layout":)", "not valid JSON"},
      {R"("flags":-1)", "expected a whole number"},
      {R"("stages":[4])", "expected an object"},
      {R"("stages":[{"module":"1"}])", "lacks 'name'"},
      {R"("stages":[)" + stage(3) + "]", "one stage"},
      {R"("x":")" + std::string(8 << 20, 'x') + '"', "8 MiB"},
      {specialized("A?AA", first), "not base64"},
      {specialized("AA==", first), "not the stated 3"},
      {specialized("AAAA", R"({"constantID":4,"offset":1,"size":3})"), "outside"},
      {specialized("AAAA", first + "," + first), "two values"}};
  for (const auto& [members, cause] : cases)
    EXPECT_THAT(refusal<ArchiveError>(members), HasSubstr(cause));
}

}  // namespace
}  // namespace spvet::test
