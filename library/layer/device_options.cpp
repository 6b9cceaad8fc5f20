#include "library/layer/device_options.h"

#include <algorithm>
#include <cstddef>
#include <span>

#include "engine/option_tables.h"
#include "library/core/internal/engine.h"
#include "library/layer/chain.h"

namespace spvet::layer {
namespace {

struct Feature {
  std::string_view name;
  VkStructureType structure_type;
  size_t offset;
};

constexpr Feature kFeatures[] = {
#define SPVET_FEATURE(member, TYPE, Struct) \
  {#member, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##TYPE, offsetof(VkPhysicalDevice##Struct, member)},
#include "engine/options.inc"
};

constexpr bool is_extension(std::string_view name) { return name.starts_with("VK_"); }

constexpr bool can_set_every_switch() {
  for (size_t row = 0; row < std::size(kSwitches); ++row) {
    const char* name = kSwitches[row].feature;
    if (name == nullptr) continue;
    bool can_read = is_extension(name);
    for (const Feature& feature : kFeatures) can_read |= feature.name == name;
    if (!can_read || api::kPublicFlags[row] == 0) return false;
  }
  return true;
}
static_assert(can_set_every_switch(),
              "a switch with a feature needs a C flag and an SPVET_FEATURE");

bool has_feature(const VkDeviceCreateInfo& info, std::string_view name) {
  if (is_extension(name)) return enables(info, name);
  for (const Feature& feature : kFeatures) {
    if (feature.name != name) continue;
    const char* found = find_in_chain<char>(info.pNext, feature.structure_type);
    if (found != nullptr && *reinterpret_cast<const VkBool32*>(found + feature.offset) != VK_FALSE)
      return true;
  }
  return false;
}

uint32_t feature_flags(const VkDeviceCreateInfo& info) {
  uint32_t flags = 0;
  for (size_t row = 0; row < std::size(kSwitches); ++row) {
    const char* name = kSwitches[row].feature;
    if (name != nullptr && has_feature(info, name)) flags |= api::kPublicFlags[row];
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
                        .flags = feature_flags(info),
                        .target = spvet_vulkan_target(
                            version, enables(info, VK_KHR_SPIRV_1_4_EXTENSION_NAME) ? 1 : 0)};
  add_descriptor_layouts(physical, info, options);
  return options;
}

}  // namespace spvet::layer
