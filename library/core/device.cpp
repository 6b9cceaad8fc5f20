// Makes devices from what a driver states. A device is too large for the stack, so it is filled in
// place.
#include "library/core/device.h"

#include <algorithm>
#include <new>

#include "engine/device/device_options.h"
#include "library/core/options.h"
#include "library/core/sized.h"
#include "library/core/vulkan_structures.h"

namespace spvet::api {
namespace {

constexpr uint32_t kMostShapes = 1 << 16;

// Such an extension has no structure, and is itself the feature that a later version named.
struct FeatureAlias {
  device::Key extension;
  device::Key feature;
};

constexpr FeatureAlias kFeatureAliases[] = {
    {device::Key::KHR_shader_draw_parameters, device::Key::shaderDrawParameters},
    {device::Key::EXT_descriptor_indexing, device::Key::descriptorIndexing},
    {device::Key::EXT_shader_viewport_index_layer, device::Key::shaderOutputViewportIndex},
    {device::Key::EXT_shader_viewport_index_layer, device::Key::shaderOutputLayer},
};

spvet_status check_lists(const spvet_device_info& info, size_t& shape_count) {
  if ((info.extensions == nullptr && info.extension_count != 0) ||
      (info.shape_lists == nullptr && info.shape_list_count != 0) || !is_finite(info.features) ||
      !is_finite(info.properties)) {
    return SPVET_ERROR_ARGUMENT;
  }
  for (const char* name : std::span(info.extensions, info.extension_count)) {
    if (name == nullptr) return SPVET_ERROR_ARGUMENT;
  }
  for (const spvet_shape_list& list : std::span(info.shape_lists, info.shape_list_count)) {
    if (list.count > kMostShapes - shape_count) return SPVET_ERROR_ARGUMENT;
    shape_count += list.count;
  }
  return SPVET_OK;
}

const void* find_properties(const spvet_device_info& info, const char* structure) {
  return find_link(info.properties, *device::find_structure(structure));
}

std::string_view name_in(const spvet_device_info& info) {
  const char* name = info.name;
  if (const void* head = find_properties(info, "VkPhysicalDeviceProperties2");
      name == nullptr && head != nullptr) {
    name = static_cast<const char*>(head) + kDeviceNameOffset;
  }
  if (name == nullptr || name[0] == '\0') return "the device";
  return {name, std::find(name, name + device::Device::kLongestName, '\0')};
}

void read_values(const spvet_device_info& info, device::Device& device) {
  const uint32_t version = minor_version(info.api_version);
  device.set_version(version);
  for (const char* name : std::span(info.extensions, info.extension_count)) {
    if (const device::Key key = device::find_extension(name); key != device::Key::none)
      device[key] = 1;
  }
  for (const FeatureAlias& alias : kFeatureAliases) {
    if (device.has(alias.extension)) device[alias.feature] = 1;
  }
  if (info.core_features != nullptr)
    read_structure(info.core_features, *device::find_structure("VkPhysicalDeviceFeatures"), device);
  read_features(info.features, device);
  // The rows of a later version come later.
  for (const device::Minimum& minimum : device::tables::kMinimums) {
    if (minimum.since <= version) device[minimum.key] = minimum.value;
  }
  read_properties(info.properties, device);
}

// A layout that is not stated stays unknown: the weakest one would be wrong for most devices.
void set_descriptor_layouts(const spvet_device_info& info, const device::Device& device,
                            Options& options) {
  using enum device::Key;
  const auto layout = [&](bool is_known, device::Key size, device::Key alignment) {
    if (!is_known || !device.has(EXT_descriptor_heap)) return DescriptorLayout{};
    return DescriptorLayout{static_cast<uint32_t>(device[size]),
                            static_cast<uint32_t>(device[alignment])};
  };
  const bool has_heaps =
      find_properties(info, "VkPhysicalDeviceDescriptorHeapPropertiesEXT") != nullptr;
  options.buffer_descriptor =
      layout(has_heaps, bufferDescriptorSize_EXT, bufferDescriptorAlignment_EXT);
  options.image_descriptor =
      layout(has_heaps, imageDescriptorSize_EXT, imageDescriptorAlignment_EXT);
  options.sampler_descriptor =
      layout(has_heaps, samplerDescriptorSize_EXT, samplerDescriptorAlignment_EXT);
  options.tensor_descriptor =
      layout(device.has(ARM_tensors), tensorDescriptorSize_ARM, tensorDescriptorAlignment_ARM);
}

spvet_status fill(const spvet_device_info& info, spvet_device& made) {
  auto* const shapes = reinterpret_cast<device::Shape*>(&made + 1);
  for (const spvet_shape_list& list : std::span(info.shape_lists, info.shape_list_count)) {
    const size_t count = made.facts.shapes.size();
    if (const spvet_status status = read_shapes(list, shapes + count); status != SPVET_OK)
      return status;
    made.facts.shapes = {shapes, count + list.count};
  }
  made.facts.set_name(name_in(info));
  read_values(info, made.facts);
  made.options = device::options_of(made.facts);
  made.options.devices = {&made.listed, 1};
  set_descriptor_layouts(info, made.facts, made.options);
  return SPVET_OK;
}

}  // namespace
}  // namespace spvet::api

spvet_status spvet_device_create(const spvet_device_info* info, const spvet_host* host,
                                 spvet_device** device) {
  using namespace spvet::api;
  if (device == nullptr) return SPVET_ERROR_ARGUMENT;
  *device = nullptr;
  spvet_device_info given;
  Memory memory;
  size_t shape_count = 0;
  spvet_status status = info == nullptr ? SPVET_ERROR_ARGUMENT : read_sized(info, given);
  if (status == SPVET_OK) status = check_lists(given, shape_count);
  if (status == SPVET_OK) status = memory.choose(host);
  if (status != SPVET_OK) return status;

  static_assert(alignof(spvet_device) <= Memory::kAlignment);
  void* place = memory.allocate(sizeof(spvet_device) + shape_count * sizeof(spvet::device::Shape));
  if (place == nullptr) return SPVET_ERROR_NO_MEMORY;
  auto* made = new (place) spvet_device;
  made->memory = memory;
  status = fill(given, *made);
  if (status == SPVET_OK) {
    *device = made;
  } else {
    spvet_device_destroy(made);
  }
  return status;
}

void spvet_device_destroy(spvet_device* device) {
  if (device != nullptr) spvet::api::Memory(device->memory).release(device);
}
