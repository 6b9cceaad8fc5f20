#include "library/layer/device_options.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include "library/layer/chain.h"

namespace spvet::layer {
namespace {

struct Feature {
  VkStructureType structure_type;
  size_t offset;
  uint32_t flag;
};

#define SPVET_FEATURE(TYPE, Struct, member, flag) \
  { VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##TYPE, offsetof(VkPhysicalDevice##Struct, member), flag }

constexpr Feature kFeatures[] = {
    SPVET_FEATURE(VULKAN_1_2_FEATURES, Vulkan12Features, uniformBufferStandardLayout,
                  SPVET_UNIFORM_BUFFER_STANDARD_LAYOUT),
    SPVET_FEATURE(UNIFORM_BUFFER_STANDARD_LAYOUT_FEATURES, UniformBufferStandardLayoutFeatures,
                  uniformBufferStandardLayout, SPVET_UNIFORM_BUFFER_STANDARD_LAYOUT),
    SPVET_FEATURE(VULKAN_1_2_FEATURES, Vulkan12Features, scalarBlockLayout,
                  SPVET_SCALAR_BLOCK_LAYOUT),
    SPVET_FEATURE(SCALAR_BLOCK_LAYOUT_FEATURES, ScalarBlockLayoutFeatures, scalarBlockLayout,
                  SPVET_SCALAR_BLOCK_LAYOUT),
    SPVET_FEATURE(
        WORKGROUP_MEMORY_EXPLICIT_LAYOUT_FEATURES_KHR, WorkgroupMemoryExplicitLayoutFeaturesKHR,
        workgroupMemoryExplicitLayoutScalarBlockLayout, SPVET_WORKGROUP_SCALAR_BLOCK_LAYOUT),
    SPVET_FEATURE(VULKAN_1_3_FEATURES, Vulkan13Features, maintenance4, SPVET_ALLOW_LOCALSIZEID),
    SPVET_FEATURE(MAINTENANCE_4_FEATURES, Maintenance4Features, maintenance4,
                  SPVET_ALLOW_LOCALSIZEID),
    SPVET_FEATURE(MAINTENANCE_8_FEATURES_KHR, Maintenance8FeaturesKHR, maintenance8,
                  SPVET_ALLOW_OFFSET_TEXTURE_OPERAND),
    SPVET_FEATURE(MAINTENANCE_9_FEATURES_KHR, Maintenance9FeaturesKHR, maintenance9,
                  SPVET_ALLOW_VULKAN_32_BIT_BITWISE)};

uint32_t feature_flags(const void* chain) {
  uint32_t flags = 0;
  for (const Feature& feature : kFeatures) {
    const char* found = find_in_chain<char>(chain, feature.structure_type);
    if (found != nullptr &&
        *reinterpret_cast<const VkBool32*>(found + feature.offset) != VK_FALSE) {
      flags |= feature.flag;
    }
  }
  return flags;
}

void add_descriptor_layouts(const PhysicalDevice& physical, const VkDeviceCreateInfo& info,
                            spvet_options& options) {
  if (!enables(info, VK_EXT_DESCRIPTOR_HEAP_EXTENSION_NAME) || physical.get_properties2 == nullptr)
    return;
  VkPhysicalDeviceDescriptorHeapTensorPropertiesARM tensors{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_TENSOR_PROPERTIES_ARM};
  VkPhysicalDeviceDescriptorHeapPropertiesEXT heap{
      VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DESCRIPTOR_HEAP_PROPERTIES_EXT,
      enables(info, VK_ARM_TENSORS_EXTENSION_NAME) ? &tensors : nullptr};
  VkPhysicalDeviceProperties2 properties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &heap};
  physical.get_properties2(physical.handle, &properties);
  const auto layout = [](VkDeviceSize size, VkDeviceSize alignment) {
    return spvet_descriptor_layout{static_cast<uint32_t>(size), static_cast<uint32_t>(alignment)};
  };
  options.buffer_descriptor = layout(heap.bufferDescriptorSize, heap.bufferDescriptorAlignment);
  options.image_descriptor = layout(heap.imageDescriptorSize, heap.imageDescriptorAlignment);
  options.sampler_descriptor = layout(heap.samplerDescriptorSize, heap.samplerDescriptorAlignment);
  options.tensor_descriptor =
      layout(tensors.tensorDescriptorSize, tensors.tensorDescriptorAlignment);
}

}  // namespace

bool enables(const VkDeviceCreateInfo& info, std::string_view extension) {
  const std::span names(info.ppEnabledExtensionNames, info.enabledExtensionCount);
  return std::find(names.begin(), names.end(), extension) != names.end();
}

spvet_options options_for(const PhysicalDevice& physical, const VkDeviceCreateInfo& info) {
  VkPhysicalDeviceProperties properties{};
  physical.get_properties(physical.handle, &properties);
  const uint32_t version = std::min(physical.application_version, properties.apiVersion);
  spvet_options options{.struct_size = sizeof options,
                        .flags = feature_flags(info.pNext),
                        .target = spvet_vulkan_target(
                            version, enables(info, VK_KHR_SPIRV_1_4_EXTENSION_NAME) ? 1 : 0)};
  if (enables(info, VK_KHR_RELAXED_BLOCK_LAYOUT_EXTENSION_NAME))
    options.flags |= SPVET_RELAX_BLOCK_LAYOUT;
  add_descriptor_layouts(physical, info, options);
  return options;
}

}  // namespace spvet::layer
