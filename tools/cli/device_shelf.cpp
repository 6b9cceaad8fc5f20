#include "tools/cli/device_shelf.h"

#include <algorithm>
#include <filesystem>

#include "library/platform/paths.h"
#include "tools/cli/inputs.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

// Leaves room in a name for what tells it from another.
constexpr size_t kLongestLabel = 48;

bool are_alike(const device::Device& a, const device::Device& b) {
  for (uint16_t number = 0; number < device::kKeyCount; ++number) {
    if (a[device::Key{number}] != b[device::Key{number}]) return false;
  }
  return std::ranges::equal(std::as_bytes(a.shapes), std::as_bytes(b.shapes));
}

}  // namespace

const std::vector<const device::Device*>& DeviceShelf::load(const std::string& spelling,
                                                            const std::string& base) {
  std::vector<const device::Device*>& devices = by_spelling_[{spelling, base}];
  if (!devices.empty()) return devices;
  devices = add(load_devices(spelling, base), spelling);
  add_files(spelling, base);
  return devices;
}

std::vector<const device::Device*> DeviceShelf::add(const std::vector<SharedDevice>& loaded,
                                                    const std::string& spelling) {
  std::vector<const device::Device*> devices;
  devices.reserve(loaded.size());
  const std::string label = loaded.size() == 1 ? fs::path(spelling).filename().string() : "";
  for (const SharedDevice& one : loaded)
    devices.push_back(hold(one, label.substr(0, kLongestLabel)));
  return devices;
}

const device::Device* DeviceShelf::hold(const SharedDevice& loaded, const std::string& label) {
  const std::string name = loaded->name;
  std::vector<Held>& namesakes = by_own_name_[name];
  for (const Held& held : namesakes) {
    if (are_alike(*held.loaded, *loaded)) return held.named.get();
  }
  if (names_.insert(name).second) return namesakes.emplace_back(Held{loaded, loaded}).named.get();

  const auto renamed = std::make_shared<device::Device>(*loaded);
  const auto takes = [&](const std::string& mark) {
    const std::string end = " (" + mark + ")";
    renamed->set_name(name.substr(0, device::Device::kLongestName - end.size()) + end);
    return names_.insert(renamed->name).second;
  };
  if (label.empty() || !takes(label)) {
    for (size_t number = std::max<size_t>(namesakes.size(), 1) + 1; !takes(std::to_string(number));)
      ++number;
  }
  return namesakes.emplace_back(Held{loaded, renamed}).named.get();
}

// The longest path that exists counts, as it did when they were loaded.
void DeviceShelf::add_files(const std::string& spelling, const std::string& base) {
  for (size_t end = spelling.size(); end != 0 && end != std::string::npos;
       end = spelling.rfind('#', end - 1)) {
    const fs::path path = platform::joined(base, spelling.substr(0, end));
    std::error_code error;
    if (!fs::exists(path, error)) continue;
    if (!fs::is_directory(path, error)) return files_.push_back(path.string());
    for (fs::directory_iterator entry(path, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      if (has_extension(entry->path().string(), ".json")) files_.push_back(entry->path().string());
    }
    return;
  }
}

const DeviceSet* DeviceShelf::set_of(const std::vector<const device::Device*>& devices) {
  std::vector<const device::Device*> distinct;
  std::set<const device::Device*> seen;
  for (const device::Device* one : devices) {
    if (seen.insert(one).second) distinct.push_back(one);
  }
  if (distinct.size() > DeviceSet::kMostDevices)
    throw BadValue("there are more than " + std::to_string(DeviceSet::kMostDevices) + " devices");
  return distinct.empty() ? nullptr : &sets_.emplace_back(std::move(distinct));
}

}  // namespace spvet::cli
