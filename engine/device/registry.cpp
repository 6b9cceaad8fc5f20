#include "engine/device/registry.h"

#include <algorithm>

namespace spvet::device {
namespace {

template <class Row>
const Row* find_by_name(std::span<const Row> sorted, std::string_view name) {
  const auto found = std::lower_bound(
      sorted.begin(), sorted.end(), name,
      [](const Row& row, std::string_view wanted) { return row.name.view() < wanted; });
  return found != sorted.end() && found->name.view() == name ? &*found : nullptr;
}

}  // namespace

const Structure* find_structure(std::string_view name) {
  const Named* found = find_by_name(tables::kStructureNames, name);
  return found == nullptr ? nullptr : &tables::kStructures[found->value];
}

const Structure* find_structure(uint32_t type) {
  for (const Structure& structure : tables::kStructures) {
    if (structure.type == type && type != kNoStructureType) return &structure;
  }
  return nullptr;
}

Key find_extension(std::string_view name) {
  const Named* found = find_by_name(tables::kExtensionNames, name);
  return found == nullptr ? Key::none : static_cast<Key>(found->value);
}

const Named* find_enumerant(std::string_view name) {
  for (const Named& enumerant : tables::kEnumerants) {
    if (enumerant.name.view() == name) return &enumerant;
  }
  return nullptr;
}

const SpirvCapability* find_spirv_capability(Capability capability) {
  const std::span<const SpirvCapability> sorted = tables::kSpirvCapabilities;
  const auto found = std::lower_bound(
      sorted.begin(), sorted.end(), raw(capability),
      [](const SpirvCapability& row, uint32_t wanted) { return row.capability < wanted; });
  return found != sorted.end() && found->capability == raw(capability) ? &*found : nullptr;
}

const SpirvExtension* find_spirv_extension(std::string_view name) {
  return find_by_name(tables::kSpirvExtensions, name);
}

std::string_view enumerant_name(Kind kind, uint32_t value) {
  std::string_view prefix = "VK_SHADER_FLOAT_CONTROLS_";
  if (kind == Kind::stages) prefix = "VK_SHADER_STAGE_";
  if (kind == Kind::operations) prefix = "VK_SUBGROUP_FEATURE_";
  for (const Named& enumerant : tables::kEnumerants) {
    const std::string_view name = enumerant.name.view();
    if (enumerant.value == value && name.starts_with(prefix)) return name;
  }
  return {};
}

}  // namespace spvet::device
