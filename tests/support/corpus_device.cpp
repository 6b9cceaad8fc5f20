#include "tests/support/corpus_device.h"

#include <map>
#include <sstream>
#include <stdexcept>

#include "engine/device/statements.h"

namespace spvet::test {
namespace {

using device::Key;

Key key_named(const std::string& word) {
  const size_t mark = word.find('@');
  std::vector<Key> found;
  for (uint16_t number = 1; number < device::kKeyCount; ++number) {
    const device::KeyRow& row = row_of(Key{number});
    const std::string_view home = device::tables::kStructures[row.home].name.view();
    const bool is_in_home = mark == std::string::npos || home.ends_with(word.substr(mark + 1));
    if (row.name.view() != word.substr(0, mark) || !is_in_home) continue;
    if (mark == std::string::npos && row.core_since != device::KeyRow::kNever) return Key{number};
    found.push_back(Key{number});
  }
  if (found.size() != 1) throw std::runtime_error(word + " names no value of a device, or several");
  return found.front();
}

device::Shape shape_of(const device::ShapeStructure& structure, const std::string& numbers) {
  device::Shape shape{static_cast<device::ShapeKind>(&structure - device::kShapeStructures)};
  std::istringstream stream(numbers);
  for (uint32_t& member : shape.members) {
    if (std::string number; std::getline(stream, number, ','))
      member = static_cast<uint32_t>(std::stoul(number));
  }
  return shape;
}

}  // namespace

CaseDevice::CaseDevice(const std::vector<std::string>& words) {
  uint32_t version = 0;
  std::map<Key, int64_t> values;
  for (const std::string& word : words) {
    const size_t mark = word.find('=');
    const std::string name = word.substr(0, mark);
    const std::string value = mark == std::string::npos ? "1" : word.substr(mark + 1);
    if (name.starts_with("vulkan1.")) {
      version = name.back() - '0';
    } else if (name.starts_with("VkCooperative")) {
      for (const device::ShapeStructure& structure : device::kShapeStructures) {
        if (name == structure.name) shapes_.push_back(shape_of(structure, value));
      }
    } else {
      values[key_named(name)] = std::stoll(value, nullptr, 0);
    }
  }
  device::Statements own;
  for (const auto& [key, value] : values) own.state_with_extension(key, value, version);
  device_ = device::complete(version, own);
  device_.set_name("the device");
  device_.shapes = shapes_;
}

}  // namespace spvet::test
