#include "tools/input/profile_writer.h"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>

#include "engine/device/statements.h"

namespace spvet::input {
namespace {

using device::Device;
using device::Key;
using device::Kind;
using Document = nlohmann::ordered_json;

constexpr const char* kBlockName = "baseline";

Document value_in_profile(const Device& device, Key key) {
  const Kind kind = row_of(key).kind;
  const auto bits = static_cast<uint32_t>(device[key]);
  if (kind == Kind::higher_is_better || kind == Kind::lower_is_better) return device[key];
  if (kind == Kind::independence) return enumerant_name(kind, bits);
  if (kind != Kind::stages && kind != Kind::operations) return device.has(key);
  Document names = Document::array();
  for (uint32_t rest = bits; rest != 0; rest &= rest - 1) {
    names.push_back(enumerant_name(kind, 1U << std::countr_zero(rest)));
  }
  return names;
}

Document member_in_profile(const Device& device, const device::Member& member) {
  if (member.count == 1) return value_in_profile(device, member.key);
  Document elements = Document::array();
  for (uint32_t index = 0; index < member.count; ++index) {
    elements.push_back(value_in_profile(device, element_of(member, index)));
  }
  return member.is_extent ? Document{{"width", elements[0]}, {"height", elements[1]}} : elements;
}

Document& place_of(Document& block, const device::Structure& structure) {
  Document& side = block[structure.is_features ? "features" : "properties"];
  const std::string name(structure.name.view());
  return name == "VkPhysicalDeviceLimits" ? side["VkPhysicalDeviceProperties"]["limits"]
                                          : side[name];
}

// Whether a reader would add the feature, for an extension's sake, unless the profile denies it.
bool lacks_implied(const Device& device, Key key) {
  const auto holds = [&](Key cause) { return cause == Key::none || device.has(cause); };
  return !device.has(key) &&
         std::ranges::any_of(device::tables::kImplications, [&](const device::Implication& row) {
           return row.feature == key && std::ranges::all_of(row.causes, holds);
         });
}

Document block_of(const Device& device) {
  const Device weakest = device::weakest_device(device.version());
  Document block = Document::object();
  for (const device::Named& extension : device::tables::kExtensionNames) {
    if (device.has(static_cast<Key>(extension.value)))
      block["extensions"][extension.name.c_str()] = 1;
  }
  for (const device::Structure& structure : device::tables::kStructures) {
    for (const device::Member& member : structure.members()) {
      bool differs = lacks_implied(device, member.key);
      for (uint32_t index = 0; index < member.count; ++index) {
        differs |= device[element_of(member, index)] != weakest[element_of(member, index)];
      }
      if (!differs || &device::tables::kStructures[row_of(member.key).home] != &structure) continue;
      place_of(block, structure)[member.name.c_str()] = member_in_profile(device, member);
    }
  }
  return block;
}

}  // namespace

std::string write_profile(const Device& device, const ProfileTitle& title) {
  const Document profile{{"version", 1},
                         {"api-version", "1." + std::to_string(device.version()) + ".0"},
                         {"label", title.label},
                         {"description", title.description},
                         {"capabilities", Document::array({kBlockName})}};
  const Document document{
      {"$schema", "https://schema.khronos.org/vulkan/profiles-0.8-latest.json#"},
      {"capabilities", {{kBlockName, block_of(device)}}},
      {"profiles", {{title.name, profile}}}};
  return document.dump(2) + '\n';
}

}  // namespace spvet::input
