// The devices that a module must run on, grouped so that few validations serve them all.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/device/device.h"
#include "tools/cli/settings.h"

namespace spvet::cli {

// Devices, and the target and switches under which to validate for them.
struct DeviceClass {
  Options offered;
  std::vector<const device::Device*> devices;
  std::vector<uint16_t> places;  // of each in the set

  // What the settings state wins.
  Options options(const Settings& settings) const;
};

// Whatever breaks a rule under one of the classes breaks a rule under `weakest` too.
struct DeviceFamily {
  DeviceClass weakest;               // all of the devices, with only what all of them offer
  std::vector<DeviceClass> classes;  // of devices that offer the same
};

struct DeviceSet {
  static constexpr size_t kMostDevices = UINT16_MAX;

  // There is at least one, and none repeats.
  explicit DeviceSet(std::vector<const device::Device*> its_devices);

  // The stated target, else the oldest of the devices'. Throws BadValue if it is not Vulkan.
  Target target(const Settings& settings) const;

  std::vector<const device::Device*> devices;
  std::vector<DeviceFamily> families;  // the oldest first
};

// If so, finding nothing under a family's weakest class says nothing about the others: a finding
// that is turned off there may stand in for another one here.
bool may_hide_findings(const Settings& settings);

}  // namespace spvet::cli
