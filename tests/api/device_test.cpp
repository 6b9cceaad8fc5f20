// Devices, made from Vulkan's real structures.
#include <vulkan/vulkan.h>

#include <thread>

#include "library/core/option_identity.h"
#include "tests/api/device_shaders.h"
#include "tests/api/fixtures.h"

namespace spvet::test {
namespace {

using device::Key;

std::string first_message(const ValidatorHandle& validator) {
  char text[256];
  spvet_diagnostic_message(validator.get(), 0, text, sizeof text);
  return text;
}

spvet_status status_of_device(spvet_device_info info) {
  info.struct_size = sizeof info;
  spvet_device* made = nullptr;
  const spvet_status status = spvet_device_create(&info, nullptr, &made);
  EXPECT_EQ(made != nullptr, status == SPVET_OK);
  spvet_device_destroy(made);
  return status;
}

TEST(Device, HasOnlyTheFeaturesThatAreEnabled) {
  const Words words = declaring_shader("OpCapability Int64");
  const auto verdict = [&](const spvet_device_info& info) {
    const DeviceHandle device = make_device(info);
    return validate(make_validator({.device = device.get()}), words);
  };
  const VkPhysicalDeviceFeatures2 features{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, nullptr, {.shaderInt64 = VK_TRUE}};
  const VkBaseInStructure unknown{VK_STRUCTURE_TYPE_MAX_ENUM,
                                  reinterpret_cast<const VkBaseInStructure*>(&features)};
  EXPECT_EQ(verdict({}), SPVET_INVALID);
  EXPECT_EQ(verdict({.features = &features}), SPVET_VALID);
  EXPECT_EQ(verdict({.features = &unknown}), SPVET_VALID);
  EXPECT_EQ(verdict({.core_features = &features.features}), SPVET_VALID);
  EXPECT_EQ(verdict({.properties = &features}), SPVET_INVALID);
  // Vulkan 1.3 requires support for it.
  EXPECT_FALSE(make_device({.api_version = VK_API_VERSION_1_3})->facts.has(Key::vulkanMemoryModel));
}

TEST(Device, TakesAFeatureUnderAnyOfItsNames) {
  VkPhysicalDeviceVulkan12Features gathered{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
  gathered.shaderFloat16 = VK_TRUE;
  const VkPhysicalDeviceShaderFloat16Int8Features own{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES, &gathered, VK_FALSE, 2};
  const char* const names[] = {"VK_VENDOR_unknown", "VK_EXT_shader_viewport_index_layer"};
  const DeviceHandle device =
      make_device({.extensions = names, .extension_count = 2, .features = &own});
  for (const Key key : {Key::shaderFloat16, Key::shaderInt8, Key::shaderOutputLayer,
                        Key::EXT_shader_viewport_index_layer}) {
    EXPECT_EQ(device->facts[key], 1) << row_of(key).name.view();
  }
  EXPECT_FALSE(device->facts.has(Key::none));
}

TEST(Device, BelievesItsPropertiesAndHasTheWeakestOthers) {
  VkPhysicalDeviceSubgroupProperties subgroups{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, nullptr, 64,
      VK_SHADER_STAGE_FRAGMENT_BIT};
  const VkPhysicalDeviceProperties2 properties{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2,
      &subgroups,
      {.limits = {.maxComputeWorkGroupSize = {1, 2, UINT32_MAX}, .minTexelOffset = -32}}};
  const DeviceHandle stated =
      make_device({.api_version = VK_API_VERSION_1_4, .properties = &properties});
  EXPECT_EQ(stated->facts[Key::maxComputeWorkGroupSize_x], 1);
  EXPECT_EQ(stated->facts[Key::maxComputeWorkGroupSize_z], UINT32_MAX);
  EXPECT_EQ(stated->facts[Key::minTexelOffset], -32);
  EXPECT_EQ(stated->facts[Key::subgroupSupportedStages], VK_SHADER_STAGE_FRAGMENT_BIT);
  EXPECT_EQ(make_device({})->facts[Key::maxComputeWorkGroupInvocations], 128);
  EXPECT_EQ(
      make_device({.api_version = VK_API_VERSION_1_4})->facts[Key::maxComputeWorkGroupInvocations],
      256);
}

TEST(Device, IsNamedInMessages) {
  const VkPhysicalDeviceProperties2 properties{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, nullptr, {.deviceName = "Tiny\nGPU"}};
  const auto message = [](const spvet_device_info& info) {
    const DeviceHandle device = make_device(info);
    const ValidatorHandle validator = make_validator({.device = device.get()});
    const Words words = declaring_shader("OpCapability Int64");
    EXPECT_EQ(validate(validator, words), SPVET_INVALID);
    return first_message(validator);
  };
  const std::string need = "needs shaderInt64 for the capability Int64; ";
  EXPECT_EQ(message({}), need + "the device lacks it");
  EXPECT_EQ(message({.properties = &properties}), need + "Tiny?GPU lacks it");
  EXPECT_EQ(message({.properties = &properties, .name = "mine"}), need + "mine lacks it");
}

TEST(Device, CopiesEachKindOfShape) {
  constexpr auto kHalf = VK_COMPONENT_TYPE_FLOAT16_KHR;
  constexpr auto kScope = VK_SCOPE_SUBGROUP_KHR;
  VkCooperativeMatrixPropertiesKHR matrices[2];
  VkCooperativeMatrixPropertiesNV old_matrices[2];
  VkCooperativeMatrixFlexibleDimensionsPropertiesNV flexible[2];
  VkCooperativeVectorPropertiesNV vectors[2];
  matrices[0] = matrices[1] = {.sType = VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR,
                               .MSize = 16,
                               .AType = kHalf,
                               .scope = kScope};
  old_matrices[0] = old_matrices[1] = {
      .sType = VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_NV, .NSize = 8, .scope = kScope};
  flexible[0] = flexible[1] = {
      .sType = VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS_PROPERTIES_NV,
      .workgroupInvocations = 128};
  vectors[0] = vectors[1] = {.sType = VK_STRUCTURE_TYPE_COOPERATIVE_VECTOR_PROPERTIES_NV,
                             .transpose = VK_TRUE};
  const spvet_shape_list lists[] = {
      {matrices, 2}, {old_matrices, 2}, {nullptr, 0}, {flexible, 2}, {vectors, 2}};
  const DeviceHandle device = make_device({.shape_lists = lists, .shape_list_count = 5});
  const std::vector<uint32_t> expected[] = {{16, 0, 0, kHalf, 0, 0, 0, 0, kScope, 0},
                                            {0, 8, 0, 0, 0, 0, 0, kScope, 0, 0},
                                            {0, 0, 0, 0, 0, 0, 0, 0, 0, 128},
                                            {0, 0, 0, 0, 0, 1, 0, 0, 0, 0}};
  ASSERT_EQ(device->facts.shapes.size(), 8U);
  for (uint32_t index = 0; index < 8; ++index) {
    const device::Shape& shape = device->facts.shapes[index];
    EXPECT_EQ(raw(shape.kind), index / 2);
    EXPECT_EQ(std::vector(std::begin(shape.members), std::end(shape.members)), expected[index / 2]);
  }
}

TEST(Device, EachMistakeHasItsStatus) {
  const char* const no_name = nullptr;
  VkBaseInStructure loop{};
  loop.pNext = &loop;
  const VkCooperativeVectorPropertiesNV mixed[2] = {
      {VK_STRUCTURE_TYPE_COOPERATIVE_VECTOR_PROPERTIES_NV}};
  const auto with_shapes = [](spvet_shape_list list) {
    return status_of_device({.shape_lists = &list, .shape_list_count = 1});
  };
  EXPECT_EQ(status_of_device({.extension_count = 1}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(status_of_device({.extensions = &no_name, .extension_count = 1}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(status_of_device({.features = &loop}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(status_of_device({.properties = &loop}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(status_of_device({.shape_list_count = 1}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(with_shapes({nullptr, 1}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(with_shapes({mixed, 2}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(with_shapes({mixed, 65537}), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(with_shapes({&mixed[1], 1}), SPVET_ERROR_UNSUPPORTED);
  const spvet_device_info unsized{};
  spvet_device* made = nullptr;
  EXPECT_EQ(spvet_device_create(&unsized, nullptr, &made), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_device_create(nullptr, nullptr, &made), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_device_create(&unsized, nullptr, nullptr), SPVET_ERROR_ARGUMENT);
  EXPECT_EQ(spvet_device_fill_options(make_device({}).get(), nullptr), SPVET_ERROR_ARGUMENT);
}

TEST(Device, SetsTheOptionsThatTheCallerDoesNot) {
  const VkPhysicalDeviceScalarBlockLayoutFeatures scalar{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES, nullptr, VK_TRUE};
  const VkPhysicalDeviceDescriptorHeapPropertiesEXT heap{
      .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT,
      .samplerDescriptorSize = 16,
      .imageDescriptorSize = 32,
      .samplerDescriptorAlignment = 8,
      .imageDescriptorAlignment = 32};
  const char* const names[] = {"VK_KHR_spirv_1_4", "VK_EXT_descriptor_heap"};
  const DeviceHandle device = make_device({.api_version = VK_API_VERSION_1_1,
                                           .extensions = names,
                                           .extension_count = 2,
                                           .features = &scalar,
                                           .properties = &heap});
  for (const char* target : {static_cast<const char*>(nullptr), "vulkan1.0"}) {
    spvet_options given{.struct_size = sizeof given,
                        .flags = SPVET_ALLOW_LOCALSIZEID,
                        .image_descriptor = {64, 64},
                        .target = target,
                        .device = device.get()};
    Options expected{.target = *find_target(target != nullptr ? target : "vulkan1.1spv1.4"),
                     .scalar_block_layout = true,
                     .allow_localsizeid = true,
                     .image_descriptor = {64, 64},
                     .sampler_descriptor = {16, 8},
                     .devices = {&device->listed, 1},
                     .target_is_a_devices = target == nullptr};
    EXPECT_TRUE(api::are_same(make_validator(given)->options, expected));

    given.device = nullptr;
    expected.devices = {};
    expected.target_is_a_devices = false;
    ASSERT_EQ(spvet_device_fill_options(device.get(), &given), SPVET_OK);
    EXPECT_TRUE(api::are_same(make_validator(given)->options, expected));
  }
}

TEST(Device, ItsFindingsAreAGroup) {
  const DeviceHandle device = make_device({});
  const spvet_rule_level warn{"device", SPVET_LEVEL_WARNING};
  const ValidatorHandle validator =
      make_validator({.levels = &warn, .level_count = 1, .device = device.get()});
  const Words words = declaring_shader("", 3);
  EXPECT_EQ(validate(validator, words), SPVET_VALID);
  EXPECT_EQ(first_message(validator), "needs SPIR-V 1.3; the device takes versions up to 1.0");
}

TEST(Device, EntersTheCacheKeyByWhatItHas) {
  const CacheHandle cache = make_cache();
  const Words words = declaring_shader("OpCapability Int64");
  const auto hits_on = [&](const VkPhysicalDeviceFeatures& features, const char* name) {
    const DeviceHandle device = make_device({.core_features = &features, .name = name});
    return hits(make_validator(cache.get(), {.device = device.get()}), words);
  };
  EXPECT_FALSE(hits(make_validator(cache.get(), {.target = "vulkan1.0"}), words));
  EXPECT_FALSE(hits_on({.shaderInt64 = VK_TRUE}, "one"));
  EXPECT_TRUE(hits_on({.shaderInt64 = VK_TRUE}, "its twin"));
  EXPECT_FALSE(hits_on({.shaderInt64 = VK_TRUE, .shaderInt16 = VK_TRUE}, "one"));
  const DeviceHandle bare = make_device({});
  EXPECT_EQ(validate(make_validator(cache.get(), {.device = bare.get()}), words), SPVET_INVALID);
}

TEST(Device, IsSharedByThreads) {
  const DeviceHandle device = make_device({});
  const CacheHandle cache = make_cache();
  const Words runs = declaring_shader("");
  const Words lacks = declaring_shader("OpCapability Int64");
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      const ValidatorHandle validator = make_validator(cache.get(), {.device = device.get()});
      for (uint32_t round = 0; round < 50; ++round) {
        EXPECT_EQ(validate(validator, numbered(runs, round)), SPVET_VALID);
        EXPECT_EQ(validate(validator, lacks), SPVET_INVALID);
      }
    });
  }
}

TEST(Options, OfTheFirstReleaseEndBeforeTheDevice) {
  const DeviceHandle device = make_device({});
  spvet_options options{.struct_size = offsetof(spvet_options, reserved) + sizeof(void*),
                        .target = "vulkan1.0",
                        .device = device.get()};
  const ValidatorHandle validator = make_validator();
  ASSERT_EQ(spvet_validator_set_options(validator.get(), &options), SPVET_OK);
  EXPECT_TRUE(api::are_same(validator->options, {.target = *find_target("vulkan1.0")}));
  ++options.struct_size;
  EXPECT_EQ(spvet_validator_set_options(validator.get(), &options), SPVET_ERROR_ARGUMENT);
}

}  // namespace
}  // namespace spvet::test
