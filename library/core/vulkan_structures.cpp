#include "library/core/vulkan_structures.h"

#include <algorithm>
#include <cstring>
#include <iterator>
#include <new>

namespace spvet::api {
namespace {

using device::kShapeStructures;
using device::Storage;

// Several times the number of structures that Vulkan has.
constexpr size_t kLongestChain = 4096;

const ChainLink* first_link(const void* chain) { return static_cast<const ChainLink*>(chain); }

template <class Number>
Number element_at(const char* first, uint32_t index) {
  Number number{};
  std::memcpy(&number, first + index * sizeof number, sizeof number);
  return number;
}

int64_t read_number(const char* first, Storage storage, uint32_t index) {
  if (storage == Storage::i32) return element_at<int32_t>(first, index);
  if (storage == Storage::u32) return element_at<uint32_t>(first, index);
  const auto capped = [](uint64_t wide) {
    return static_cast<int64_t>(std::min<uint64_t>(wide, INT64_MAX));
  };
  if (storage == Storage::u64) return capped(element_at<uint64_t>(first, index));
  return capped(element_at<size_t>(first, index));
}

void read_chain(const void* chain, bool of_features, device::Device& device) {
  for (const ChainLink* link = first_link(chain); link != nullptr; link = link->next) {
    const device::Structure* structure = device::find_structure(link->type);
    if (structure != nullptr && structure->is_features == of_features)
      read_structure(link, *structure, device);
  }
}

size_t member_bytes(device::ShapeKind kind) {
  const auto& members = kShapeStructures[raw(kind)].members;
  return (std::find(std::begin(members), std::end(members), nullptr) - members) * sizeof(uint32_t);
}

}  // namespace

bool is_finite(const void* chain) {
  const ChainLink* link = first_link(chain);
  for (size_t count = 0; link != nullptr && count < kLongestChain; ++count) link = link->next;
  return link == nullptr;
}

const void* find_link(const void* chain, const device::Structure& structure) {
  const ChainLink* link = first_link(chain);
  while (link != nullptr && link->type != structure.type) link = link->next;
  return link;
}

void read_structure(const void* given, const device::Structure& structure, device::Device& device) {
  for (const device::Member& member : structure.members()) {
    const char* first = static_cast<const char*>(given) + member.offset;
    for (uint32_t index = 0; index < member.count; ++index) {
      const device::Key key = element_of(member, index);
      const int64_t value = read_number(first, member.storage, index);
      const bool is_switch = row_of(key).kind <= device::Kind::property;
      if (value != 0 || !structure.is_features) device[key] = is_switch && value != 0 ? 1 : value;
    }
  }
}

void read_features(const void* chain, device::Device& device) { read_chain(chain, true, device); }

void read_properties(const void* chain, device::Device& device) {
  read_chain(chain, false, device);
}

size_t size_of(device::ShapeKind kind) {
  constexpr size_t kAlignment = alignof(ChainLink);
  return (sizeof(ChainLink) + member_bytes(kind) + kAlignment - 1) / kAlignment * kAlignment;
}

spvet_status read_shapes(const spvet_shape_list& list, device::Shape* shapes) {
  if (list.count == 0) return SPVET_OK;
  if (list.shapes == nullptr) return SPVET_ERROR_ARGUMENT;
  const uint32_t type = first_link(list.shapes)->type;
  const auto* structure = std::ranges::find(kShapeStructures, type, &device::ShapeStructure::type);
  if (structure == std::end(kShapeStructures)) return SPVET_ERROR_UNSUPPORTED;
  const auto kind = static_cast<device::ShapeKind>(structure - kShapeStructures);
  for (uint32_t index = 0; index < list.count; ++index) {
    const char* given = static_cast<const char*>(list.shapes) + index * size_of(kind);
    if (first_link(given)->type != type) return SPVET_ERROR_ARGUMENT;
    auto* shape = new (shapes + index) device::Shape{kind};
    std::memcpy(shape->members, given + sizeof(ChainLink), member_bytes(kind));
  }
  return SPVET_OK;
}

}  // namespace spvet::api
