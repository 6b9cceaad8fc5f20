#include "library/platform/replacement.h"

#include <chrono>
#include <functional>
#include <system_error>
#include <thread>

#include "library/platform/paths.h"

namespace spvet::platform {
namespace {

constexpr std::chrono::seconds kLongestWait{5};
constexpr std::chrono::milliseconds kPause{2};

}  // namespace

std::string draft_path(const std::string& path) {
  const size_t name = name_start(path);
  const size_t hash = std::hash<std::string>()(comparable(path.substr(name)));
  return path.substr(0, name) + ".spvet-" + std::to_string(hash) + ".lock";
}

Replacement::Replacement(std::string path) : path_(std::move(path)), draft_(draft_path(path_)) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
  while (!try_lock()) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
    std::this_thread::sleep_for(kPause);
  }
}

}  // namespace spvet::platform
