// The layer between the real loader and Mesa's software driver.
#include <fstream>
#include <thread>

#include "tests/layer/fixture.h"
#include "tools/layer/host/compute_host.h"

namespace spvet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using vulkan::ComputeHost;

constexpr uint32_t kSeven[8] = {7};

template <class Action>
bool is_refused(Action action) {
  try {
    action();
    return false;
  } catch (const vulkan::Failure& failure) {
    EXPECT_EQ(failure.result, VK_ERROR_VALIDATION_FAILED_EXT) << failure.what();
    return true;
  }
}

class OnMesa : public LayerEnvironment {
 protected:
  bool refuses(const Words& code) const {
    return is_refused([&] { ComputeHost(setup).load(code); });
  }

  std::string counts_of_a_run() const {
    setenv("SPVET_LAYER_STATS", "1", 1);
    return errors_of([&] { EXPECT_EQ(ComputeHost(setup).run(shader(), kSeven)[0], 21U); });
  }

  std::vector<std::string> messages;
  vulkan::Setup setup{.with_layer = true, .messages = &messages};
};

TEST_F(OnMesa, AValidShaderGivesItsResultAndASecondRunHitsTheCache) {
  EXPECT_THAT(counts_of_a_run(), HasSubstr("spvet: 1 modules, 0 from the cache, 0 invalid\n"));
  EXPECT_TRUE(exists(folder / "spvet/layer.cache"));
  EXPECT_THAT(counts_of_a_run(), HasSubstr("spvet: 1 modules, 1 from the cache, 0 invalid\n"));
  EXPECT_THAT(messages, ElementsAre());

  std::ofstream(folder / "spvet/layer.cache", std::ios::app) << "damage";
  EXPECT_THAT(counts_of_a_run(), HasSubstr(" 0 from the cache"));
  setenv("SPVET_LAYER_CACHE", "off", 1);
  EXPECT_THAT(counts_of_a_run(), HasSubstr(" 0 from the cache"));
  setenv("SPVET_LAYER_CACHE", folder.c_str(), 1);
  EXPECT_THAT(counts_of_a_run(), HasSubstr("spvet: warning: cannot use"));
}

TEST_F(OnMesa, AnInvalidShaderIsRefusedAndReportedToTheMessenger) {
  EXPECT_THAT(errors_of([&] { EXPECT_TRUE(refuses(invalid_shader())); }), Not(HasSubstr("spvet")));
  EXPECT_THAT(messages, ElementsAre(StartsWith("result-type: vkCreateShaderModule, instruction 24: "
                                               "the result type of OpFMul is u32")));
}

TEST_F(OnMesa, WithoutAMessengerReportsGoToStandardError) {
  setup.messages = nullptr;
  EXPECT_THAT(errors_of([&] { EXPECT_TRUE(refuses(invalid_shader())); }),
              HasSubstr("spvet: error: vkCreateShaderModule, instruction 24: "));
}

TEST_F(OnMesa, CodeChainedIntoAPipelineIsChecked) {
  const VkPhysicalDeviceGraphicsPipelineLibraryFeaturesEXT libraries{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_GRAPHICS_PIPELINE_LIBRARY_FEATURES_EXT, nullptr, VK_TRUE};
  setup.features = &libraries;
  setup.extensions = {"VK_KHR_pipeline_library", "VK_EXT_graphics_pipeline_library"};
  const ComputeHost host(setup);
  EXPECT_EQ(host.run(shader(), kSeven, 1, true)[0], 21U);
  EXPECT_TRUE(is_refused([&] { host.run(invalid_shader(), kSeven, 1, true); }));
  EXPECT_THAT(messages,
              ElementsAre(HasSubstr("vkCreateComputePipelines, pipeline 0, entry point main")));
}

TEST_F(OnMesa, TheVersionAndTheFeaturesDecideEvenWithAWarmCache) {
  EXPECT_FALSE(refuses(shader("OpIMul", 4)));
  setup.api_version = VK_API_VERSION_1_0;
  EXPECT_TRUE(refuses(shader("OpIMul", 4)));
  setup.extensions = {"VK_KHR_relaxed_block_layout"};
  EXPECT_FALSE(refuses(shader("OpIMul", 4)));

  setup.api_version = VK_API_VERSION_1_2;
  const VkPhysicalDeviceVulkan12Features scalar{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .scalarBlockLayout = VK_TRUE};
  setup.features = &scalar;
  EXPECT_FALSE(refuses(shader("OpIMul", 8)));
  setup.features = nullptr;
  EXPECT_TRUE(refuses(shader("OpIMul", 8)));
}

TEST_F(OnMesa, TheUserCanLetAModuleThrough) {
  setenv("SPVET_LAYER_ACTION", "report", 1);
  EXPECT_FALSE(refuses(invalid_shader()));
  EXPECT_EQ(messages.size(), 1U);

  setenv("SPVET_LAYER_ACTION", "refsue", 1);
  setenv("SPVET_LAYER_ALLOW", "no-such-rule", 1);
  EXPECT_THAT(errors_of([&] { EXPECT_TRUE(refuses(invalid_shader())); }),
              AllOf(HasSubstr("'refsue'; expected refuse or report"), HasSubstr("'no-such-rule'")));

  unsetenv("SPVET_LAYER_ACTION");
  unsetenv("SPVET_LAYER_ALLOW");
  setenv("SPVET_LAYER_WARN", "operand-type, result-type", 1);
  messages.clear();
  EXPECT_FALSE(refuses(invalid_shader()));
  EXPECT_FALSE(refuses(invalid_shader()));
  EXPECT_EQ(messages.size(), 2U);
}

TEST_F(OnMesa, ThreadsShareADevice) {
  const ComputeHost host(setup);
  const Words valid = shader();
  const Words invalid = invalid_shader();
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      for (int round = 0; round < 200; ++round) {
        EXPECT_FALSE(is_refused([&] { host.load(valid); }));
        EXPECT_TRUE(is_refused([&] { host.load(invalid); }));
      }
    });
  }
  threads.clear();
  EXPECT_EQ(messages.size(), 800U);
}

}  // namespace
}  // namespace spvet::test
