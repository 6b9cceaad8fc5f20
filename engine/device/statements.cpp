#include "engine/device/statements.h"

#include <algorithm>

namespace spvet::device {
namespace {

constexpr int64_t kIndependenceByRank[] = {2, 0, 1};

bool is_mask(Key key) {
  return row_of(key).kind == Kind::stages || row_of(key).kind == Kind::operations;
}

int64_t stronger(Key key, int64_t a, int64_t b) {
  if (is_mask(key)) return a | b;
  if (row_of(key).kind == Kind::independence) {
    return independence_rank(a) < independence_rank(b) ? b : a;
  }
  return row_of(key).kind == Kind::lower_is_better ? std::min(a, b) : std::max(a, b);
}

void add_implied_features(Device& device, const Statements& own) {
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const Implication& row : tables::kImplications) {
      const bool applies = std::all_of(std::begin(row.causes), std::end(row.causes), [&](Key key) {
        return key == Key::none || device.has(key);
      });
      if (!applies || device.has(row.feature) || own.states(row.feature)) continue;
      device[row.feature] = 1;
      has_grown = true;
    }
  }
}

}  // namespace

void Statements::state(Key key, int64_t value) {
  values_[key] = states(key) ? stronger(key, values_[key], value) : value;
  stated_.add(key);
}

void Statements::state_with_extension(Key key, int64_t value, uint32_t version) {
  state(key, value);
  const KeyRow& row = row_of(key);
  if (row.core_since > version && !is_one_of(row.extension, Key::none, key))
    state(row.extension, 1);
}

void Statements::state_all(const Statements& other) {
  for (uint16_t number = 0; number < kKeyCount; ++number) {
    if (const Key key{number}; other.states(key)) state(key, other.values_[key]);
  }
}

void Statements::keep_common(const Statements& other) {
  const auto is_alike = [&](Key key) {
    return states(key) && other.states(key) && values_[key] == other.values_[key];
  };
  // An array is one value.
  EnumSet<Key, kKeyCount> in_unlike_array;
  for (const Member& member : tables::kMembers) {
    bool are_alike = true;
    for (uint32_t index = 0; index < member.count; ++index)
      are_alike &= is_alike(element_of(member, index));
    for (uint32_t index = 0; index < member.count && !are_alike; ++index)
      in_unlike_array.add(element_of(member, index));
  }
  EnumSet<Key, kKeyCount> common;
  for (uint16_t number = 0; number < kKeyCount; ++number) {
    if (const Key key{number}; is_alike(key) && !in_unlike_array.has(key)) {
      common.add(key);
    } else {
      values_[key] = 0;
    }
  }
  stated_ = common;
}

Device complete(uint32_t version, const Statements& own, const Statements& inherited) {
  Statements all = own;
  all.state_all(inherited);
  for (const Minimum& minimum : tables::kMinimums) {
    // Profiles list only the flags that they add.
    if (minimum.since <= version && (!own.states(minimum.key) || is_mask(minimum.key))) {
      all.state(minimum.key, minimum.value);
    }
  }
  Device device = all.values();
  device.set_version(version);
  add_implied_features(device, own);
  // Vulkan forbids enabling both extensions, and the older one gives way.
  if (device.has(Key::KHR_buffer_device_address)) device[Key::bufferDeviceAddress_EXT] = 0;
  return device;
}

Device weakest_device(uint32_t version) {
  Device device = complete(version, {});
  device.set_name(target_of(device).name);
  return device;
}

int64_t independence_rank(int64_t value) {
  if (value == kIndependenceByRank[2]) return 2;
  return value == kIndependenceByRank[1] ? 1 : 0;
}

int64_t independence_of_rank(int64_t rank) { return kIndependenceByRank[rank]; }

}  // namespace spvet::device
