// Makes one message of those about several devices.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace spvet::cli {

// The parts of "NEED; NAME OFFER", such as "needs 300 threads; phone has 256".
struct DeviceMessage {
  std::string need;
  std::string offer;  // empty if the message does not name the device
};

DeviceMessage split_message(const std::string& message, std::string_view name);

struct DeviceOffer {
  std::string_view name;
  std::string_view offer;
};

// Such as "a, b and c".
std::string join_names(std::span<const std::string_view> names);
// Such as "a and b have 256; c has 128". `device_count` includes the devices that are not meant.
std::string join_offers(std::span<const DeviceOffer> offers, size_t device_count);

}  // namespace spvet::cli
