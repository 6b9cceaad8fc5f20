// From needs to the weakest device that meets them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/device/needs.h"

namespace spvet::cli {

// Sorts them, and keeps one of each requirement and amount.
void drop_repeats(std::vector<device::Need>& needs);
bool comes_before(const device::Need& a, const device::Need& b);

class Demand {
 public:
  // Where a need leaves the choice, it takes an extension rather than a newer Vulkan.
  explicit Demand(std::vector<device::Need> needs);

  const device::Device& device() const { return device_; }
  // What every device of that version has.
  const device::Device& guaranteed() const;
  // The values that are not guaranteed.
  std::span<const device::Key> keys() const { return keys_; }
  // With that value only as it is guaranteed, and so all that an extension provides.
  device::Device without(device::Key key) const;

 private:
  bool meet_all(std::span<const device::Need> needs);
  void meet(const device::Need& need);
  void choose_remedy(const device::Need& need);
  void set(device::Key key, int64_t value);

  uint32_t version_ = 0;
  device::Device device_;
  std::vector<device::Key> keys_;
};

}  // namespace spvet::cli
