#include "library/layer/device_description.h"

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "engine/device/registry.h"

namespace spvet::layer {
namespace {

// Structures of any type, by their row in the registry.
using PropertyChain = std::map<uint16_t, std::vector<VkBaseOutStructure>>;

// A driver may be asked only for the structures of its version and its extensions.
PropertyChain chain_properties(VkPhysicalDeviceProperties2& head, uint32_t version,
                               const VkDeviceCreateInfo& info) {
  PropertyChain chain;
  for (const device::KeyRow& row : device::tables::kKeys) {
    const device::Structure& home = device::tables::kStructures[row.home];
    if (row.kind < device::Kind::property || home.type == device::kNoStructureType ||
        chain.contains(row.home)) {
      continue;
    }
    if (row.core_since > VK_API_VERSION_MINOR(version) &&
        !enables(info, row_of(row.extension).name.view())) {
      continue;
    }
    std::vector<VkBaseOutStructure>& link = chain[row.home];
    link.resize(home.size / sizeof(VkBaseOutStructure) + 1);
    link[0] = {static_cast<VkStructureType>(home.type),
               static_cast<VkBaseOutStructure*>(head.pNext)};
    head.pNext = link.data();
  }
  return chain;
}

// Empty if the driver does not list them all.
template <class Shape>
std::vector<Shape> list_shapes(VkResult(VKAPI_PTR* list)(VkPhysicalDevice, uint32_t*, Shape*),
                               VkPhysicalDevice physical, VkStructureType type, bool is_enabled) {
  uint32_t count = 0;
  if (!is_enabled || list == nullptr || list(physical, &count, nullptr) != VK_SUCCESS) return {};
  std::vector<Shape> shapes(count, Shape{type});
  shapes.resize(count != 0 && list(physical, &count, shapes.data()) == VK_SUCCESS ? count : 0);
  // Some drivers overwrite the whole structure.
  for (Shape& shape : shapes) shape.sType = type;
  return shapes;
}

template <class Shape>
spvet_shape_list as_list(const std::vector<Shape>& shapes) {
  return {shapes.data(), static_cast<uint32_t>(shapes.size())};
}

}  // namespace

bool enables(const VkDeviceCreateInfo& info, std::string_view extension) {
  const std::span names(info.ppEnabledExtensionNames, info.enabledExtensionCount);
  return std::find(names.begin(), names.end(), extension) != names.end();
}

api::DeviceHandle describe_device(const Instance& instance, VkPhysicalDevice physical,
                                  const VkDeviceCreateInfo& info) {
  VkPhysicalDeviceProperties2 properties{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2};
  instance.next_properties(physical, &properties.properties);
  const uint32_t version = std::min(instance.application_version, properties.properties.apiVersion);
  const PropertyChain chain = instance.next_properties2 != nullptr
                                  ? chain_properties(properties, version, info)
                                  : PropertyChain();
  if (!chain.empty()) instance.next_properties2(physical, &properties);

  const auto matrices = list_shapes(instance.next_matrices, physical,
                                    VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR,
                                    enables(info, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME));
  const auto matrices_nv = list_shapes(instance.next_matrices_nv, physical,
                                       VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_NV,
                                       enables(info, VK_NV_COOPERATIVE_MATRIX_EXTENSION_NAME));
  const auto flexible_matrices =
      list_shapes(instance.next_flexible_matrices, physical,
                  VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_FLEXIBLE_DIMENSIONS_PROPERTIES_NV,
                  enables(info, VK_NV_COOPERATIVE_MATRIX_2_EXTENSION_NAME));
  const auto vectors = list_shapes(instance.next_vectors, physical,
                                   VK_STRUCTURE_TYPE_COOPERATIVE_VECTOR_PROPERTIES_NV,
                                   enables(info, VK_NV_COOPERATIVE_VECTOR_EXTENSION_NAME));
  const spvet_shape_list lists[] = {as_list(matrices), as_list(matrices_nv),
                                    as_list(flexible_matrices), as_list(vectors)};
  return api::create_device({.struct_size = sizeof(spvet_device_info),
                             .api_version = version,
                             .extensions = info.ppEnabledExtensionNames,
                             .extension_count = info.enabledExtensionCount,
                             .features = info.pNext,
                             .core_features = info.pEnabledFeatures,
                             .properties = &properties,
                             .shape_lists = lists,
                             .shape_list_count = std::size(lists)});
}

}  // namespace spvet::layer
