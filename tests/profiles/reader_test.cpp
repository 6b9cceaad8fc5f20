#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>
#include <string>

#include "engine/device/statements.h"
#include "tools/input/profile_reader.h"
#include "tools/input/profile_writer.h"

namespace spvet::input {
namespace {

using device::Device;
using device::Key;
using device::Kind;
using testing::ElementsAre;
using testing::HasSubstr;

ProfileFile* no_neighbour(std::string_view /*profile*/, ProfileError& /*missing*/) {
  return nullptr;
}

std::shared_ptr<Device> device_in(const std::string& text, std::string_view profile = {}) {
  return ProfileFile("p.json", text).device(profile, no_neighbour);
}

ProfileError error_in(const std::string& text, std::string_view profile = {}) {
  try {
    device_in(text, profile);
  } catch (const ProfileError& error) {
    return error;
  }
  return ProfileError{"accepted"};
}

std::string refusal(const std::string& text, std::string_view profile = {}) {
  return error_in(text, profile).what();
}

std::string file_of(const std::string& blocks, const std::string& profiles) {
  return R"({"capabilities": {)" + blocks + R"(}, "profiles": {)" + profiles + "}}";
}

std::string profile(const std::string& name, const std::string& blocks,
                    const std::string& more = {}, const std::string& version = "1.1.0") {
  return '"' + name + R"(": {"api-version": ")" + version + R"(", "capabilities": [)" + blocks +
         "]" + (more.empty() ? "" : ", " + more) + "}";
}

std::string with_block(const std::string& block, const std::string& version = "1.1.0") {
  return file_of(R"("a": {)" + block + "}", profile("P", R"("a")", {}, version));
}

std::string features(const std::string& structure, const std::string& members) {
  return R"("features": {"VkPhysicalDevice)" + structure + R"(": {)" + members + "}}";
}

std::string properties(const std::string& structure, const std::string& members) {
  return R"("properties": {"VkPhysicalDevice)" + structure + R"(": {)" + members + "}}";
}

std::string limits(const std::string& members) {
  return properties("Properties", R"("limits": {)" + members + "}");
}

Device with_blocks(const std::string& a, const std::string& b, const std::string& used) {
  return *device_in(file_of(R"("a": {)" + a + R"(}, "b": {)" + b + "}", profile("P", used)));
}

// `count` times, with a number for each @.
std::string repeated(const std::string& pattern, size_t count) {
  std::string all;
  for (size_t number = 0; number < count; ++number) {
    all += number == 0 ? "" : ",";
    for (const char letter : pattern)
      all += letter == '@' ? std::to_string(number) : std::string{letter};
  }
  return all;
}

TEST(Profiles, OneOfSeveralMustBeNamed) {
  const std::string text = file_of("", profile("B", "") + "," + profile("A", "", {}, "1.3.2"));
  EXPECT_EQ(device_in(text, "A")->version(), 3U);
  EXPECT_THAT(refusal(text), HasSubstr("several profiles"));
  EXPECT_THAT(error_in(text).choices, ElementsAre("B", "A"));
  EXPECT_EQ(refusal(text, "C"), "p.json has no profile 'C'");
  EXPECT_EQ(refusal(with_block(""), "C"), "p.json has no profile 'C'");
}

TEST(Profiles, AlternativesGiveOnlyWhatAllStateAlike) {
  const Device made =
      with_blocks(features("Features", R"("shaderInt64": true, "shaderInt16": true)") + "," +
                      limits(R"("maxTexelOffset": 31, "maxComputeWorkGroupSize": [512, 512, 64])"),
                  features("Features", R"("shaderInt64": true)") + "," +
                      limits(R"("maxTexelOffset": 15, "maxComputeWorkGroupSize": [512, 512, 512])"),
                  R"(["a", "b"])");
  EXPECT_TRUE(made.has(Key::shaderInt64));
  EXPECT_FALSE(made.has(Key::shaderInt16));
  EXPECT_EQ(made[Key::maxTexelOffset], 7);
  EXPECT_EQ(made[Key::maxComputeWorkGroupSize_x], 128);
}

TEST(Profiles, OptionalsDoNotCount) {
  const std::string text =
      file_of(R"("a": {)" + features("Features", R"("shaderInt64": true)") + "}",
              profile("P", "", R"("optionals": ["a"])"));
  EXPECT_FALSE(device_in(text)->has(Key::shaderInt64));
}

TEST(Profiles, RequiredProfilesComeFromTheFileOrItsNeighbours) {
  const std::string far =
      file_of(R"("a": {)" + limits(R"("maxTexelOffset": 31, "maxClipDistances": 1)") + "}",
              profile("Far", R"("a")"));
  ProfileFile neighbour("far.json", far);
  const std::string text =
      file_of(R"("a": {)" + features("Features", R"("shaderInt64": true)") + "}",
              profile("Top", "", R"("profiles": ["Near", "Far"])") + "," +
                  profile("Near", R"("a")", R"("profiles": ["Far"])"));
  const auto made = ProfileFile("p.json", text).device("Top", [&](std::string_view name, auto&) {
    return neighbour.has(name) ? &neighbour : nullptr;
  });
  EXPECT_TRUE(made->has(Key::shaderInt64));
  EXPECT_EQ((*made)[Key::maxTexelOffset], 31);
  EXPECT_EQ((*made)[Key::maxClipDistances], 8);
  EXPECT_THAT(refusal(text, "Top"), HasSubstr("the required profile 'Far' is in no file"));
}

TEST(Profiles, ACycleIsRefused) {
  const std::string text = file_of("", profile("A", "", R"("profiles": ["B"])") + "," +
                                           profile("B", "", R"("profiles": ["A"])"));
  EXPECT_THAT(refusal(text, "A"), HasSubstr("cycle: 'A' requires 'B' requires 'A'"));
}

TEST(Profiles, AValueIsTheSameUnderAllItsNames) {
  for (const char* structure :
       {"Float16Int8FeaturesKHR", "ShaderFloat16Int8Features", "Vulkan12Features"}) {
    EXPECT_TRUE(
        device_in(with_block(features(structure, R"("shaderInt8": true)")))->has(Key::shaderInt8))
        << structure;
  }
  EXPECT_TRUE(device_in(with_block(features("Features2", R"("features": {"shaderInt64": true})")))
                  ->has(Key::shaderInt64));
  for (const std::string& block :
       {properties("SubgroupProperties", R"("supportedStages": 49, "supportedOperations": 3, )"
                                         R"("quadOperationsInAllStages": true)"),
        properties("Vulkan11Properties",
                   R"("subgroupSupportedStages": 49, "subgroupSupportedOperations": 3, )"
                   R"("subgroupQuadOperationsInAllStages": true)")}) {
    const Device made = *device_in(with_block(block));
    EXPECT_EQ(made[Key::subgroupSupportedStages], 49);
    EXPECT_EQ(made[Key::subgroupSupportedOperations], 3);
    EXPECT_TRUE(made.has(Key::subgroupQuadOperationsInAllStages));
  }
}

TEST(Profiles, NamesakesInUnrelatedStructuresStayApart) {
  const Device made =
      *device_in(with_block(features("MeshShaderFeaturesNV", R"("taskShader": true)")));
  EXPECT_TRUE(made.has(Key::taskShader_NV));
  EXPECT_FALSE(made.has(Key::taskShader_EXT));
}

TEST(Profiles, OfTwoValuesTheStrongerCounts) {
  const std::string independence =
      R"("roundingModeIndependence": "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_)";
  for (const char* order : {R"("a", "b")", R"("b", "a")"}) {
    const Device made = with_blocks(
        limits(
            R"("maxTexelOffset": 31, "minTexelOffset": -32, "maxComputeWorkGroupSize": [512, 128, 64])"),
        limits(
            R"("maxTexelOffset": 15, "minTexelOffset": -16, "maxComputeWorkGroupSize": [128, 256, 64])"),
        order);
    EXPECT_EQ(made[Key::maxTexelOffset], 31);
    EXPECT_EQ(made[Key::minTexelOffset], -32);
    EXPECT_EQ(made[Key::maxComputeWorkGroupSize_x], 512);
    EXPECT_EQ(made[Key::maxComputeWorkGroupSize_y], 256);
    EXPECT_EQ(with_blocks(properties("Vulkan12Properties", independence + "NONE\""),
                          properties("Vulkan12Properties", independence + "32_BIT_ONLY\""),
                          order)[Key::roundingModeIndependence],
              0);
  }
}

TEST(Profiles, OmittedLimitsAreTheLeastOfTheVersion) {
  EXPECT_EQ((*device_in(with_block("", "1.3.0")))[Key::maxComputeWorkGroupInvocations], 128);
  EXPECT_EQ((*device_in(with_block("", "1.4.0")))[Key::maxComputeWorkGroupInvocations], 256);
  EXPECT_EQ(device_in(with_block("", "1.9"))->version(), device::kNewestVersion);
  EXPECT_EQ((*device_in(with_block(limits(R"("maxClipDistances": 0)"))))[Key::maxClipDistances], 0);
}

TEST(Profiles, RequiredFeaturesAreAddedUnlessStated) {
  const std::string extension = R"("extensions": {"VK_EXT_mesh_shader": 1})";
  EXPECT_TRUE(device_in(with_block("", "1.3.0"))->has(Key::vulkanMemoryModel));
  EXPECT_TRUE(device_in(with_block(extension))->has(Key::taskShader_EXT));
  EXPECT_FALSE(device_in(with_block(extension + "," +
                                    features("MeshShaderFeaturesEXT", R"("taskShader": false)")))
                   ->has(Key::taskShader_EXT));
}

TEST(Profiles, FlagsAddToTheRequiredOnesAndAllCountsOnlyAlone) {
  const auto stages = [](const std::string& list) {
    return (*device_in(with_block(properties(
        "SubgroupProperties", R"("supportedStages": )" + list))))[Key::subgroupSupportedStages];
  };
  EXPECT_EQ(stages(R"(["VK_SHADER_STAGE_FRAGMENT_BIT"])"), 0x30);
  EXPECT_EQ(
      stages(
          R"(["VK_SHADER_STAGE_ALL", "VK_SHADER_STAGE_VERTEX_BIT", "VK_SHADER_STAGE_ALL_GRAPHICS"])"),
      0x21);
  EXPECT_EQ(stages(R"(["VK_SHADER_STAGE_ALL_GRAPHICS"])"), 0x3F);
  EXPECT_EQ(stages(R"(["VK_SHADER_STAGE_OF_THE_FUTURE_BIT", null])"), 0x20);
}

TEST(Profiles, TheHabitsOfExportersAreTaken) {
  const Device made = *device_in(with_block(
      R"("features": [], "extensions": {"VK_KHR_surface": 25, "VK_KHR_spirv_1_4": 1},)" +
      limits(
          R"("maxTexelOffset": "31", "minTexelOffset": null, "maxClipDistances": 16.0, "new": {})")));
  EXPECT_TRUE(made.has(Key::KHR_spirv_1_4));
  EXPECT_EQ(made[Key::maxTexelOffset], 31);
  EXPECT_EQ(made[Key::minTexelOffset], -8);
  EXPECT_EQ(made[Key::maxClipDistances], 16);
  EXPECT_EQ((*device_in(with_block(properties(
                "DescriptorHeapPropertiesEXT",
                R"("maxPushDataSize": "18446744073709551615")"))))[Key::maxPushDataSize_EXT],
            INT64_MAX);
}

TEST(Profiles, TheNameIsWhatAPersonWouldSay) {
  const auto name = [](const std::string& block, const std::string& more) {
    return std::string(
        device_in(file_of(R"("a": {)" + block + "}", profile("VP_X", R"("a")", more)))->name);
  };
  EXPECT_EQ(name("", ""), "VP_X");
  EXPECT_EQ(name("", R"("label": "Our driver baseline")"), "Our driver baseline");
  EXPECT_EQ(name("", R"("label": "Apple M1 driver 0.2 on Osx")"), "Apple M1");
  EXPECT_EQ(name(properties("Properties", R"("deviceName": "GPU\u001b")"), R"("label": "L")"),
            "GPU?");
}

TEST(Profiles, ShapesAreListsUnderTheirStructuresName) {
  const std::string shape =
      R"({"MSize": 16, "NSize": 8, "KSize": @, "AType": "VK_COMPONENT_TYPE_FLOAT16_KHR", "BType": 0,
          "CType": "VK_COMPONENT_TYPE_FLOAT32_KHR", "ResultType": 1, "saturatingAccumulation": true,
          "scope": "VK_SCOPE_SUBGROUP_KHR"})";
  const auto list = [](const std::string& shapes) {
    return R"("properties": {"VkCooperativeMatrixPropertiesKHR": [)" + shapes + "]}";
  };
  const auto made = [&](const std::string& used) {
    return device_in(file_of(
        R"("a": {)" + list(repeated(shape, 3)) + R"(}, "b": {)" + list(repeated(shape, 2)) + "}",
        profile("P", used)));
  };
  const auto both = made(R"("b", "a")");
  ASSERT_EQ(both->shapes.size(), 3U);
  EXPECT_THAT(both->shapes[2].members, ElementsAre(16, 8, 2, 0, 0, 1, 1, 1, 3, 0));
  EXPECT_EQ(made(R"(["a", "b"])")->shapes.size(), 2U);
  EXPECT_THAT(refusal(with_block(list(R"({"MSize": 1})"))), HasSubstr("this shape lacks 'NSize'"));
  EXPECT_EQ(refusal(with_block(list(repeated(shape, kMostProfileShapes)))), "accepted");
  EXPECT_THAT(refusal(with_block(list(repeated(shape, kMostProfileShapes + 1)))),
              HasSubstr("limit of 1024"));
}

TEST(Profiles, AFaultHasItsPlaceAndCause) {
  using namespace std::string_literals;
  const std::pair<std::string, std::string> faults[] = {
      {"\xEF\xBB\xBF{\r\n  \"\xC3\xA9\\n\": 1,}", "p.json:2:12: not valid JSON: expected a name"},
      {"{\n // note\n}", "p.json:2:2: not valid JSON: JSON has no comments"},
      {R"({"profiles": {)", "p.json:1:15: not valid JSON: the file ends too early"},
      {with_block("") + "\0"s, "expected the end of the file"},
      {"\xFF\xFE{\0}\0"s, "p.json is UTF-16 text"},
      {" \n", "p.json is empty"},
      {"[]", "no Vulkan profile"},
      {R"({"profiles": {}})", "no Vulkan profile"},
      {R"({"profiles": {"P": {}}})", "p.json:1:15: 'P' lacks 'api-version'"},
      {with_block("", "2.0"), "expected a version of Vulkan"},
      {file_of("", profile("P", R"("a")")), "have no block 'a'"},
      {file_of("", profile("P", "[]")), "list of alternatives is empty"},
      {file_of("", profile("P", "") + "," + profile("P", "")), "'P' appears twice"},
      {with_block(R"("extensions": ["VK_KHR_spirv_1_4"])"),
       "expected an object, found a list of 1"},
      {with_block(features("Features", "\n  \"shaderInt64\": \"yes\"")),
       "p.json:2:3: 'shaderInt64': expected true or false, found the string 'yes'"},
      {with_block(features("Features", R"("shaderInt64": true, "shaderInt64": false)")),
       "appears twice"},
      {with_block(limits(R"("maxTexelOffset": -1)")), "from 0 to 4294967295, found -1"},
      {with_block(limits(R"("maxTexelOffset": 1.5)")), "expected a whole number"},
      {with_block(limits(R"("maxTexelOffset": "")")), "expected a whole number"},
      {with_block(limits(R"("maxComputeWorkGroupSize": [1, 2])")), "a list of 3 numbers"},
      {with_block(properties("SubgroupProperties", R"("supportedStages": ["vertex"])")),
       "starts with VK_"},
  };
  for (const auto& [text, message] : faults) EXPECT_THAT(refusal(text), HasSubstr(message));
}

TEST(Profiles, EachLimitIsExact) {
  const auto expect_limit = [](size_t limit, const auto& text_of) {
    EXPECT_EQ(refusal(text_of(limit), "P"), "accepted");
    EXPECT_THAT(refusal(text_of(limit + 1), "P"), HasSubstr("limit of " + std::to_string(limit)));
  };
  expect_limit(kLargestProfileFile, [](size_t size) {
    std::string text = with_block("");
    text.resize(size, ' ');
    return text;
  });
  for (const std::string name : {R"("formats": )", R"("other": )"}) {
    expect_limit(kDeepestJsonNesting, [&](size_t depth) {
      return with_block(name + std::string(depth - 3, '[') + std::string(depth - 3, ']'));
    });
  }
  expect_limit(kMostProfileNames, [](size_t count) {
    return file_of(repeated(R"("@": {})", count), profile("P", ""));
  });
  expect_limit(kMostProfileNames, [](size_t count) {
    return file_of(R"("a": {})", profile("P", repeated(R"("a")", count)));
  });
  expect_limit(kMostRequiredProfiles, [](size_t count) {
    std::string chain = profile("0", "");
    for (size_t number = 1; number <= count; ++number) {
      chain += "," + profile(number == count ? "P" : std::to_string(number), "",
                             R"("profiles": [")" + std::to_string(number - 1) + "\"]");
    }
    return file_of("", chain);
  });
}

int64_t stronger_value(Key key, int64_t least, std::minstd_rand& random) {
  const auto number = static_cast<int64_t>(random() % 256);
  switch (row_of(key).kind) {
    case Kind::higher_is_better:
      return least + number;
    case Kind::lower_is_better:
      return least < 0 ? least - number : number;
    case Kind::stages:
    case Kind::operations:
      return number;
    case Kind::independence:
      return number % 3;
    default:
      return 1;
  }
}

TEST(Profiles, AWrittenDeviceReadsBack) {
  std::minstd_rand random;
  for (uint32_t round = 0; round < 20; ++round) {
    const uint32_t version = round % (device::kNewestVersion + 1);
    const Device weakest = device::weakest_device(version);
    device::Statements stated;
    for (uint16_t number = 1; number < device::kKeyCount; ++number) {
      const Key key{number};
      if (row_of(key).kind != Kind::version && random() % 3 == 0)
        stated.state(key, stronger_value(key, weakest[key], random));
    }
    const Device written = device::complete(version, {}, stated);
    const auto read = device_in(write_profile(written, {"VP_TEST", "A label", "A description"}));
    EXPECT_STREQ(read->name, "A label");
    for (uint16_t number = 1; number < device::kKeyCount; ++number)
      ASSERT_EQ(read->values[number], written.values[number]) << row_of(Key{number}).name.view();
  }
}

}  // namespace
}  // namespace spvet::input
