#include "tools/cli/device_set.h"

#include <algorithm>
#include <string>
#include <utility>

#include "engine/base/compiler.h"
#include "engine/device/device_options.h"

namespace spvet::cli {
namespace {

bool is_older(const Target& a, const Target& b) {
  return std::pair(a.api_version, a.spirv_version) < std::pair(b.api_version, b.spirv_version);
}

bool offer_the_same(const Options& a, const Options& b) {
  return !is_older(a.target, b.target) && !is_older(b.target, a.target) &&
         std::ranges::all_of(kSwitches,
                             [&](const Switch& row) { return a.*row.field == b.*row.field; });
}

void join(DeviceClass& group, const Options& offered, const device::Device* one, size_t place) {
  if (group.devices.empty()) group.offered = offered;
  if (is_older(offered.target, group.offered.target)) group.offered.target = offered.target;
  for (const Switch& row : kSwitches) group.offered.*row.field &= offered.*row.field;
  group.devices.push_back(one);
  group.places.push_back(static_cast<uint16_t>(place));
}

}  // namespace

Options DeviceClass::options(const Settings& settings) const {
  Options all = settings.options_with_levels();
  all.devices = devices;
  all.target_is_a_devices = settings.target_choice != TargetChoice::stated;
  if (all.target_is_a_devices) all.target = offered.target;
  for (const Switch& row : kSwitches) {
    if (offered.*row.field && !settings.rules_out(row.field)) all.*row.field = true;
  }
  return all;
}

// A switch only ever allows more, and so does a newer target from Vulkan 1.1 on. Vulkan 1.0 is a
// family of its own, since it lacks some rules on subgroups. vulkan1.1spv1.4 lacks the rule on
// foreign capabilities, but with a device another rule reports those.
DeviceSet::DeviceSet(std::vector<const device::Device*> its_devices)
    : devices(std::move(its_devices)), families(2) {
  for (size_t place = 0; place < devices.size(); ++place) {
    const Options offered = device::options_of(*devices[place]);
    DeviceFamily& family = families[devices[place]->version() == 0 ? 0 : 1];
    join(family.weakest, offered, devices[place], place);
    const auto alike = std::ranges::find_if(family.classes, [&](const DeviceClass& group) {
      return offer_the_same(group.offered, offered);
    });
    join(alike != family.classes.end() ? *alike : family.classes.emplace_back(), offered,
         devices[place], place);
  }
  std::erase_if(families, [](const DeviceFamily& family) { return family.classes.empty(); });
}

Target DeviceSet::target(const Settings& settings) const {
  if (settings.target_choice != TargetChoice::stated) return families[0].weakest.offered.target;
  const Target& stated = settings.options.target;
  if (stated.is_vulkan()) return stated;
  throw BadValue(std::string("a device needs a Vulkan target, but target-env is ") + stated.name +
                 "; leave it out, and each device gives its own");
}

bool may_hide_findings(const Settings& settings) {
  return std::ranges::any_of(settings.levels, [](const LevelOverride& chosen) {
    const Group group = chosen.rule != nullptr ? chosen.rule->group : chosen.group;
    return chosen.level == Level::off &&
           (chosen.vuid != Vuid::none || is_one_of(group, Group::core, Group::device));
  });
}

}  // namespace spvet::cli
