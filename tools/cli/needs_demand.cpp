#include "tools/cli/needs_demand.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <tuple>

#include "engine/device/statements.h"

namespace spvet::cli {
namespace {

using device::Device;
using device::Enabler;
using device::Key;
using device::KeyRow;
using device::Kind;
using device::Need;
using device::Test;

auto identity_of(const Need& need) {
  return std::tuple(reinterpret_cast<uintptr_t>(need.requirement), need.amount);
}

// The lowest minor version in which a device can have it.
uint32_t first_version(Key key) {
  const KeyRow& row = row_of(key);
  if (row.kind == Kind::version) return raw(key) - raw(Key::vulkan_1_0);
  const bool is_core_only = row.kind != Kind::extension && row.extension == Key::none;
  return is_core_only && row.core_since != KeyRow::kNever ? row.core_since : 0;
}

// Those with no choice go first, since they may settle the others. No address decides the order.
auto turn_of(const Need& need) {
  const device::Remedies remedies = remedies_of(need);
  return std::tuple(remedies.count, remedies.items[0].key, remedies.items[1].key, need.amount);
}

}  // namespace

bool comes_before(const Need& a, const Need& b) { return identity_of(a) < identity_of(b); }

void drop_repeats(std::vector<Need>& needs) {
  std::ranges::sort(needs, comes_before);
  const auto is_repeat = [](const Need& a, const Need& b) { return !comes_before(a, b); };
  needs.erase(std::unique(needs.begin(), needs.end(), is_repeat), needs.end());
}

Demand::Demand(std::vector<Need> needs) {
  drop_repeats(needs);
  std::ranges::sort(needs, {}, turn_of);
  while (!meet_all(needs)) continue;
  std::ranges::sort(keys_);
}

const Device& Demand::guaranteed() const {
  static const auto kWeakest = [] {
    std::array<Device, device::kNewestVersion + 1> devices;
    for (uint32_t minor = 0; minor < devices.size(); ++minor) {
      devices[minor] = device::weakest_device(minor);
    }
    return devices;
  }();
  return kWeakest[version_];
}

Device Demand::without(Key key) const {
  Device weaker = device_;
  for (const Key other : keys_) {
    const KeyRow& row = row_of(other);
    if (other == key || (row.extension == key && row.core_since > version_)) {
      weaker[other] = guaranteed()[other];
    }
  }
  return weaker;
}

// Fails if a need asks for a newer version, which changes what the others have to ask for.
bool Demand::meet_all(std::span<const Need> needs) {
  device_ = guaranteed();
  keys_.clear();
  // A new feature can make a need apply that did not before.
  for (size_t known = ~size_t{0}; known != keys_.size();) {
    known = keys_.size();
    for (const Need& need : needs) {
      if (!is_met(need, device_)) meet(need);
      if (version_ != device_.version()) return false;
    }
  }
  return true;
}

void Demand::meet(const Need& need) {
  const Key key = need.requirement->keys[0];
  switch (need.requirement->test) {
    case Test::at_most:
      return set(key, need.amount + device_[need.requirement->reserved]);
    case Test::at_least:
      return set(key, need.amount);
    case Test::multiple_of:
      return set(key, std::gcd(device_[key], need.amount));
    case Test::in_stages:
      return set(key,
                 device_[key] | device::vulkan_stage(static_cast<ExecutionModel>(need.amount)));
    case Test::independence:
      return set(key, device::independence_of_rank(need.amount));
    default:
      return choose_remedy(need);
  }
}

void Demand::choose_remedy(const Need& need) {
  const device::Remedies remedies = remedies_of(need);
  if (remedies.count == 0) return;
  const Enabler chosen = *std::ranges::min_element(remedies.all(), {}, [&](const Enabler& one) {
    return std::max(first_version(one.key), version_);
  });
  set(chosen.key, device_[chosen.key] | std::max(chosen.bits, 1U));
}

void Demand::set(Key key, int64_t value) {
  version_ = std::max(version_, first_version(key));
  if (row_of(key).kind == Kind::version) return;
  const auto note = [&](Key noted, int64_t noted_value) {
    device_[noted] = noted_value;
    if (std::ranges::find(keys_, noted) == keys_.end()) keys_.push_back(noted);
  };
  note(key, value);
  const KeyRow& row = row_of(key);
  if (row.core_since > version_ && row.extension != Key::none) note(row.extension, 1);
}

}  // namespace spvet::cli
