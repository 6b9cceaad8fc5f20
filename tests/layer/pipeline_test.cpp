// What the layer finds between stages, layouts and state, on the fake driver.
#include <regex>

#include "tests/layer/fake_driver.h"
#include "tests/layer/pipeline_maker.h"

namespace spvet::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr auto kVertex = VK_SHADER_STAGE_VERTEX_BIT;
constexpr auto kFragment = VK_SHADER_STAGE_FRAGMENT_BIT;
constexpr auto kCompute = VK_SHADER_STAGE_COMPUTE_BIT;
constexpr auto kUniform = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
constexpr auto kStorage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

// Reading it crashes.
template <class Struct>
const Struct* dangling() {
  return std::bit_cast<const Struct*>(uintptr_t{64});
}

class InAPipeline : public OnAFakeDriver {
 protected:
  InAPipeline() { gives_one_handle = false; }

  void set(const char* variable, const char* value) {
    setenv(variable, value, 1);
    open_device(nullptr);
  }

  // Those of the reports since it was last asked.
  static std::string codes() {
    static const std::regex code(R"( \[([a-z-]+)\])");
    const std::string text = log();
    std::string all;
    for (std::sregex_iterator found(text.begin(), text.end(), code), end; found != end; ++found)
      all.append(all.empty() ? "" : " ").append(found->str(1));
    return all;
  }
  static std::string codes_of(VkPipeline made) {
    return made != VK_NULL_HANDLE ? codes() : codes() + ", refused";
  }

  VkPipelineShaderStageCreateInfo vertex(int components = 4) const {
    return stage_of(kVertex, make.module(passing_shader("Vertex", components)));
  }
  VkPipelineShaderStageCreateInfo fragment(int components = 4) const {
    return stage_of(kFragment, make.module(passing_shader("Fragment", components)));
  }
  VkPipelineShaderStageCreateInfo reader(VkShaderStageFlagBits bit, int its_set) const {
    return stage_of(bit,
                    make.module(reading_shader(bit == kVertex ? "Vertex" : "Fragment", its_set)));
  }
  std::string of_compute(VkShaderModule module, VkPipelineLayout layout) const {
    return codes_of(make.compute(stage_of(kCompute, module), layout));
  }

  PipelineMaker make{device, layer.pfnGetDeviceProcAddr};
};

TEST_F(InAPipeline, AMismatchIsAWarningThatNamesBothSides) {
  EXPECT_EQ(codes_of(make.graphics({vertex(), fragment()}, make.layout())), "");
  EXPECT_NE(make.graphics({vertex(2), fragment()}, make.layout()), VK_NULL_HANDLE);
  EXPECT_THAT(log(),
              AllOf(StartsWith("spvet: warning: vkCreateGraphicsPipelines, pipeline 0, fragment "
                               "stage, entry point main, instruction 14: "),
                    HasSubstr("(vertex stage, entry point main, instruction 14: "),
                    HasSubstr("[input-unwritten] [VUID-RuntimeSpirv-OpEntryPoint-08743]\n")));
}

TEST_F(InAPipeline, TheSettingsGiveTheLevel) {
  const auto mismatch = [&] {
    return codes_of(make.graphics({vertex(2), fragment()}, make.layout()));
  };
  set("SPVET_LAYER_DENY", "core,device");
  EXPECT_EQ(mismatch(), "input-unwritten");
  for (const char* name : {"08743", "input-unwritten", "pipeline"}) {
    set("SPVET_LAYER_DENY", name);
    EXPECT_EQ(mismatch(), "input-unwritten, refused") << name;
  }
  set("SPVET_LAYER_ACTION", "report");
  EXPECT_EQ(mismatch(), "input-unwritten");
  set("SPVET_LAYER_ALLOW", "pipeline");
  EXPECT_EQ(mismatch(), "");
}

TEST_F(InAPipeline, TheLayoutIsComparedWithTheStagesAndTheDevice) {
  VkShaderModule module = make.module(shader());
  EXPECT_EQ(of_compute(module, make.layout({make.set()})), "");
  EXPECT_EQ(of_compute(module, make.layout({make.set(kUniform)})), "descriptor-type");
  EXPECT_EQ(of_compute(module, make.layout({make.set(kStorage, kVertex)})), "descriptor-missing");
  EXPECT_EQ(of_compute(module, make.layout({VK_NULL_HANDLE, make.set()})), "descriptor-missing");
  EXPECT_EQ(of_compute(module, make.layout({make.set(kStorage, kCompute, 0)})), "descriptor-count");
  EXPECT_EQ(of_compute(module, make.layout({make.set(kStorage, kCompute, kFakeBuffers + 1)})),
            "pipeline-limit");
  constexpr auto kLate = VK_DESCRIPTOR_SET_LAYOUT_CREATE_UPDATE_AFTER_BIND_POOL_BIT;
  EXPECT_EQ(
      of_compute(module, make.layout({make.set(kStorage, kCompute, kFakeBuffers + 1, kLate)})), "");
  EXPECT_EQ(codes_of(make.graphics({reader(kVertex, 0)}, make.layout({make.set()}, kFragment))),
            "push-range-missing");
}

TEST_F(InAPipeline, SomeLayoutsAreNotCompared) {
  VkShaderModule module = make.module(shader());
  constexpr auto kPerStage = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PER_STAGE_BIT_NV;
  EXPECT_EQ(of_compute(module, make.layout({make.set(kUniform, kVertex, 1, kPerStage)})), "");
  const VkPipelineCreateFlags2CreateInfo heap{VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO,
                                              nullptr,
                                              VK_PIPELINE_CREATE_2_DESCRIPTOR_HEAP_BIT_EXT};
  EXPECT_EQ(codes_of(make.compute(stage_of(kCompute, module), make.layout(), &heap)), "");
}

TEST_F(InAPipeline, ChainedCodeCountsAndAnIdentifierDoesNot) {
  Code narrow(passing_shader("Vertex", 2));
  narrow.stage.stage = kVertex;
  EXPECT_EQ(codes_of(make.graphics({narrow.stage, fragment()}, make.layout())), "input-unwritten");
  const VkPipelineShaderStageModuleIdentifierCreateInfoEXT identifier{
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_MODULE_IDENTIFIER_CREATE_INFO_EXT};
  narrow.stage.pNext = &identifier;
  EXPECT_EQ(codes_of(make.graphics({narrow.stage, fragment()}, make.layout())), "");
}

TEST_F(InAPipeline, AStagesNameFlagsAndSubgroupSizeCount) {
  auto stage = stage_of(kCompute, make.module(adjustable_shader()));
  stage.pName = "a\n::error::";
  EXPECT_NE(make.compute(stage, make.layout()), VK_NULL_HANDLE);
  EXPECT_THAT(log(), AllOf(HasSubstr("compute stage, entry point a?::error::"),
                           HasSubstr("[stage-entry-missing]")));
  stage.pName = "main";
  stage.flags = VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT;
  make.compute(stage, make.layout());
  EXPECT_THAT(log(), HasSubstr("needs computeFullSubgroups"));
  const VkPipelineShaderStageRequiredSubgroupSizeCreateInfo size{
      VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO, nullptr, 3};
  stage.pNext = &size;
  make.compute(stage, make.layout());
  EXPECT_THAT(log(), HasSubstr("no power of two"));
}

TEST_F(InAPipeline, TheSummaryFollowsTheStagesValues) {
  const OneValue two{{kLengthId, 0, 4}, 2};
  const OneValue unreadable{{kLengthId, 4, 4}, 2};
  for (const char* cache : {"", "", "off"}) {
    set("SPVET_LAYER_CACHE", cache);
    VkShaderModule producer = make.module(passing_shader("Vertex", 4, true));
    VkShaderModule consumer = make.module(passing_shader("Fragment", 4, true));
    const auto of = [&](const VkSpecializationInfo* written, const VkSpecializationInfo* read) {
      return codes_of(
          make.library(kVertexPart | kFragmentPart,
                       {stage_of(kVertex, producer, written), stage_of(kFragment, consumer, read)},
                       make.layout()));
    };
    EXPECT_EQ(of(nullptr, &two.info), "input-unwritten");
    EXPECT_EQ(of(&two.info, &two.info), "");
    EXPECT_EQ(of(nullptr, nullptr), "");
    EXPECT_EQ(of(nullptr, &two.info), "input-unwritten");
    EXPECT_EQ(of(&unreadable.info, &two.info), "specialization-info");
  }
}

TEST_F(InAPipeline, AModulesOwnFindingIsNotRepeatedForItsValues) {
  const OneValue two{{kLengthId, 0, 4}, 2};
  VkShaderModule module = make.module(adjustable_shader(1, 2, true));
  EXPECT_EQ(codes(), "device-capability");
  EXPECT_EQ(codes_of(make.compute(stage_of(kCompute, module, &two.info), make.layout())), "");
}

TEST_F(InAPipeline, AHitInTheCacheHidesNothingAndStillCounts) {
  set("SPVET_LAYER_STATS", "1");
  // Chained code is summarized at once, so only the other module can be a hit.
  for (const std::string hits : {"0", "1"}) {
    Code chained(passing_shader("Vertex", 2));
    chained.stage.stage = kVertex;
    const auto consumer = fragment();
    EXPECT_EQ(codes_of(make.graphics({chained.stage, consumer}, make.layout())), "input-unwritten");
    open_device(nullptr);
    EXPECT_EQ(log(),
              "spvet: 2 modules, " + hits +
                  " from the cache, 0 invalid\nspvet: 1 pipeline checks, 2 stages, 1 findings\n");
  }
  set("SPVET_LAYER_STATS", "0");
}

TEST_F(InAPipeline, VertexInputCountsUnlessVulkanIgnoresIt) {
  Drawing drawing;
  drawing.attribute.format = VK_FORMAT_R32_UINT;
  drawing.assembly.topology = VK_PRIMITIVE_TOPOLOGY_PATCH_LIST;
  const auto of = [&](const VkPipelineShaderStageCreateInfo& stage) {
    return codes_of(make.graphics({stage}, make.layout(), drawing));
  };
  EXPECT_EQ(of(vertex()), "primitive-mismatch attribute-type");
  const VkDynamicState states[] = {VK_DYNAMIC_STATE_VERTEX_INPUT_EXT,
                                   VK_DYNAMIC_STATE_PRIMITIVE_TOPOLOGY};
  VkPipelineDynamicStateCreateInfo dynamic{.dynamicStateCount = 1, .pDynamicStates = states};
  drawing.info.pDynamicState = &dynamic;
  drawing.info.pVertexInputState = dangling<VkPipelineVertexInputStateCreateInfo>();
  EXPECT_EQ(of(vertex()), "primitive-mismatch");
  dynamic.dynamicStateCount = 2;
  drawing.info.pInputAssemblyState = dangling<VkPipelineInputAssemblyStateCreateInfo>();
  EXPECT_EQ(of(vertex()), "");

  drawing.info.pDynamicState = nullptr;
  const auto mesh = stage_of(VK_SHADER_STAGE_MESH_BIT_EXT, VK_NULL_HANDLE);
  EXPECT_EQ(of(mesh), "");
  VkPipeline mesh_library = make.library(kVertexPart | kInputPart, {mesh}, make.layout(), drawing);
  EXPECT_EQ(codes_of(make.link({mesh_library}, make.layout(), kInputPart, {}, drawing)), "");
  EXPECT_EQ(
      codes_of(make.link({some_handle<VkPipeline>()}, make.layout(), kInputPart, {}, drawing)), "");
  VkPipeline vertex_library = make.library(kVertexPart, {vertex()}, make.layout(), drawing);
  drawing.info.stageCount = 1;
  drawing.info.pStages = dangling<VkPipelineShaderStageCreateInfo>();
  VkPipeline output_library = make.library(kOutputPart, {}, make.layout(), drawing);
  EXPECT_EQ(codes_of(make.link({vertex_library, output_library}, make.layout(), 0, {}, drawing)),
            "");
}

TEST_F(InAPipeline, ALinkFindsWhatLiesBetweenLibrariesAfterTheirModulesAreGone) {
  Drawing drawing;
  drawing.attribute.format = VK_FORMAT_R32_UINT;
  VkPipelineLayout layout = make.layout();
  const StageInfos stages = {vertex(2), fragment()};
  VkPipeline input = make.library(kInputPart, {}, VK_NULL_HANDLE, drawing);
  VkPipeline first = make.library(kVertexPart, {stages[0]}, layout);
  VkPipeline second = make.library(kFragmentPart, {stages[1]}, layout);
  for (const auto& stage : stages) make.destroy(stage.module);
  make.destroy(layout);
  EXPECT_EQ(codes(), "");
  EXPECT_EQ(codes_of(make.link({input, first, second}, make.layout())),
            "attribute-type input-unwritten");
  EXPECT_EQ(codes_of(make.link({first}, make.layout(), kFragmentPart, {fragment()})),
            "input-unwritten");
  EXPECT_EQ(codes_of(make.link({first}, make.layout(), kInputPart, {}, drawing)), "attribute-type");
  EXPECT_EQ(codes_of(make.link({second}, make.layout())), "stage-missing");

  drawing.info.flags = VK_PIPELINE_CREATE_LIBRARY_BIT_KHR;
  VkPipeline both = make.link({first, second}, VK_NULL_HANDLE, 0, {}, drawing);
  EXPECT_EQ(codes(), "input-unwritten");
  make.destroy(first);
  EXPECT_EQ(codes_of(make.link({input, both}, make.layout())), "attribute-type");
  EXPECT_EQ(codes_of(make.link({first, second}, make.layout())), "");
}

TEST_F(InAPipeline, EachLibraryHasItsOwnSetsAndItsOwnFindings) {
  VkPipeline first =
      make.library(kVertexPart, {reader(kVertex, 0)}, make.layout({make.set(), VK_NULL_HANDLE}));
  VkPipelineLayout second_set = make.layout({VK_NULL_HANDLE, make.set()});
  EXPECT_EQ(codes_of(make.link({first}, second_set, kFragmentPart, {reader(kFragment, 1)})), "");
  EXPECT_EQ(codes_of(make.link({first}, second_set, kFragmentPart, {reader(kFragment, 0)})),
            "descriptor-missing");
  VkPipeline second = make.library(kFragmentPart, {reader(kFragment, 1)},
                                   make.layout({VK_NULL_HANDLE, make.set(kUniform)}));
  EXPECT_EQ(codes(), "descriptor-type");
  EXPECT_EQ(codes_of(make.link({first, second}, make.layout({make.set(), make.set(kUniform)}))),
            "");
  EXPECT_EQ(codes_of(make.link({first, second}, make.layout({VK_NULL_HANDLE, make.set(kUniform)}))),
            "descriptor-missing");
}

TEST_F(InAPipeline, EachGroupOfStagesIsChecked) {
  const StageInfos matching = {vertex(), fragment()};
  const StageInfos other = {vertex(2), fragment()};
  const VkGraphicsShaderGroupCreateInfoNV groups[] = {{.stageCount = 2, .pStages = matching.data()},
                                                      {.stageCount = 2, .pStages = other.data()}};
  const VkGraphicsPipelineShaderGroupsCreateInfoNV more{
      VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_SHADER_GROUPS_CREATE_INFO_NV, nullptr, 2, groups};
  Drawing drawing;
  drawing.info.pNext = &more;
  EXPECT_EQ(codes_of(make.graphics(matching, make.layout(), drawing)), "input-unwritten");
}

TEST_F(InAPipeline, RaysMayBeGeneratedInALibrary) {
  const auto rays = [&](VkShaderStageFlagBits bit, VkPipelineCreateFlags flags,
                        const std::vector<VkPipeline>& libraries = {}) {
    const auto stage = stage_of(bit, VK_NULL_HANDLE);
    const VkPipelineLibraryCreateInfoKHR linked{.libraryCount = PipelineMaker::size_of(libraries),
                                                .pLibraries = libraries.data()};
    const VkRayTracingPipelineCreateInfoKHR info{
        .flags = flags, .stageCount = 1, .pStages = &stage, .pLibraryInfo = &linked};
    VkPipeline made = VK_NULL_HANDLE;
    COMMAND(vkCreateRayTracingPipelinesKHR)
    (device, VK_NULL_HANDLE, VK_NULL_HANDLE, 1, &info, nullptr, &made);
    return made;
  };
  constexpr auto kMiss = VK_SHADER_STAGE_MISS_BIT_KHR;
  VkPipeline generating = rays(VK_SHADER_STAGE_RAYGEN_BIT_KHR, VK_PIPELINE_CREATE_LIBRARY_BIT_KHR);
  VkPipeline missing = rays(kMiss, VK_PIPELINE_CREATE_LIBRARY_BIT_KHR);
  EXPECT_EQ(codes_of(rays(kMiss, 0, {missing, generating})), "");
  rays(kMiss, 0, {missing});
  EXPECT_THAT(log(), AllOf(HasSubstr("pipeline 0, miss stage 0, "), HasSubstr("[stage-missing]")));
}

TEST_F(InAPipeline, ALayoutOutlivesItsSetsAndAHandleMayComeBack) {
  gives_one_handle = true;
  for (const VkDescriptorType type : {kUniform, kStorage, kUniform}) {
    VkDescriptorSetLayout its_set = make.set(type);
    VkPipelineLayout layout = make.layout({its_set});
    make.destroy(its_set);
    its_set = make.set(VK_DESCRIPTOR_TYPE_SAMPLER);
    VkShaderModule module = make.module(shader());
    EXPECT_EQ(of_compute(module, layout), type == kUniform ? "descriptor-type" : "");
    make.destroy(module);
    module = make.module(adjustable_shader());
    EXPECT_EQ(of_compute(module, layout), "");
    make.destroy(module);
    make.destroy(layout);
    make.destroy(its_set);
  }
}

TEST_F(InAPipeline, ObjectsMayShareAHandle) {
  gives_one_handle = true;
  VkShaderModule module = make.module(shader());
  make.destroy(make.module(shader()));
  VkDescriptorSetLayout wrong = make.set(kUniform);
  make.destroy(make.set(kUniform));
  VkPipelineLayout layout = make.layout({wrong});
  make.destroy(make.layout({wrong}));
  EXPECT_EQ(of_compute(module, layout), "descriptor-type");
  make.destroy(layout);
  // A driver that ignores stage flags may take these for one, and the layer cannot tell which is
  // meant.
  make.destroy(wrong);
  VkDescriptorSetLayout right = make.set(kStorage, kCompute);
  make.destroy(make.set(kStorage, kVertex));
  EXPECT_EQ(of_compute(module, make.layout({right})), "");
}

TEST_F(InAPipeline, ThreadsShareModulesAndDestroyLayoutsEarly) {
  set("SPVET_LAYER_DENY", "pipeline,device");
  make_pipelines_on_threads(make, 4, 100);
}

class AsShaderObjects : public InAPipeline {
 protected:
  AsShaderObjects() {
    gives_one_handle = true;
    narrow.object.stage = kVertex;
    wide.object.stage = kFragment;
  }

  Code narrow{passing_shader("Vertex", 2)};
  Code wide{passing_shader("Fragment", 4)};
};

TEST_F(AsShaderObjects, OnlyLinkedOnesAreCompared) {
  EXPECT_EQ(create({narrow.object, wide.object}), "xx");
  EXPECT_EQ(codes(), "");
  narrow.object.flags = wide.object.flags = VK_SHADER_CREATE_LINK_STAGE_BIT_EXT;
  EXPECT_EQ(create({narrow.object, wide.object}), "xx");
  EXPECT_THAT(log(), StartsWith("spvet: warning: vkCreateShadersEXT, fragment stage, "));
  set("SPVET_LAYER_DENY", "pipeline");
  const Code alone(adjustable_shader());
  EXPECT_EQ(create({narrow.object, alone.object, wide.object}), "-x-");
  EXPECT_EQ(codes(), "input-unwritten");
}

TEST_F(AsShaderObjects, AFindingOfOneIsNotRepeatedForTheLink) {
  narrow.object.flags = wide.object.flags = VK_SHADER_CREATE_LINK_STAGE_BIT_EXT;
  narrow.object.pName = "other";
  EXPECT_EQ(create({narrow.object, wide.object}), "xx");
  EXPECT_EQ(codes(), "stage-entry-missing");
}

TEST_F(AsShaderObjects, EachHasItsSetsUnlessItUsesAHeap) {
  VkDescriptorSetLayout wrong = make.set(kUniform);
  valid.object.setLayoutCount = 1;
  valid.object.pSetLayouts = &wrong;
  EXPECT_EQ(create({valid.object}), "x");
  EXPECT_THAT(log(), HasSubstr("[descriptor-type] [VUID-VkShaderCreateInfoEXT-codeType-10384]"));
  valid.object.flags = VK_SHADER_CREATE_DESCRIPTOR_HEAP_BIT_EXT;
  valid.object.pSetLayouts = dangling<VkDescriptorSetLayout>();
  EXPECT_EQ(create({valid.object}), "x");
  EXPECT_EQ(log(), "");
}

TEST_F(AsShaderObjects, AGeometryStageTakesOverTheSizeOfPoints) {
  const VkPhysicalDeviceFeatures features{.tessellationShader = VK_TRUE,
                                          .shaderTessellationAndGeometryPointSize = VK_TRUE};
  open_device(nullptr, "VK_KHR_swapchain", &features);
  Code points(as_spirv_1_0(assembled(R"(OpCapability Tessellation OpMemoryModel Logical GLSL450
      OpEntryPoint TessellationEvaluation %main "main" OpExecutionMode %main Triangles
      OpExecutionMode %main PointMode %void = OpTypeVoid %fn = OpTypeFunction %void
      %main = OpFunction %void None %fn %entry = OpLabel OpReturn OpFunctionEnd)")));
  points.stage.stage = points.object.stage = VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT;
  for (const VkShaderStageFlagBits next : {kFragment, VK_SHADER_STAGE_GEOMETRY_BIT}) {
    points.object.nextStage = next;
    EXPECT_EQ(create({points.object}), "x");
    EXPECT_EQ(log().find("07723") != std::string::npos, next == kFragment);
    make.graphics({points.stage, stage_of(next, VK_NULL_HANDLE)}, make.layout());
    EXPECT_EQ(log().find("07723") != std::string::npos, next == kFragment);
  }
}

TEST_F(AsShaderObjects, TheirFlagsHaveOtherBitsThanAStages) {
  Code code(adjustable_shader(32));
  const auto of = [&](VkShaderCreateFlagsEXT flags) {
    code.object.flags = flags;
    EXPECT_EQ(create({code.object}), "x");
    return log();
  };
  EXPECT_EQ(of(VK_SHADER_CREATE_LINK_STAGE_BIT_EXT), "");
  EXPECT_THAT(of(VK_SHADER_CREATE_ALLOW_VARYING_SUBGROUP_SIZE_BIT_EXT), HasSubstr("flags-09404"));
  EXPECT_THAT(of(VK_SHADER_CREATE_REQUIRE_FULL_SUBGROUPS_BIT_EXT), HasSubstr("flags-09405"));
}

}  // namespace
}  // namespace spvet::test
