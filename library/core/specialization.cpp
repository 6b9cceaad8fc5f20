#include "library/core/specialization.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>

#include "engine/base/sort.h"

namespace spvet::api {
namespace {

// To the engine, a size of 0 means that the value is known to fit.
constexpr uint32_t kNoBytes = UINT32_MAX;

// A size that no constant has is no fault by itself, since the module may lack the id.
SpecValue read_value(const spvet_specialization_entry& entry, const void* data) {
  const auto size = static_cast<uint32_t>(std::min<size_t>(entry.size, kNoBytes - 1));
  SpecValue value{entry.id, size != 0 ? size : kNoBytes};
  const size_t bytes = std::min(entry.size, sizeof value.bits);
  const size_t low_end = std::endian::native == std::endian::big ? sizeof value.bits - bytes : 0;
  std::memcpy(reinterpret_cast<char*>(&value.bits) + low_end,
              static_cast<const char*>(data) + entry.offset, bytes);
  return value;
}

}  // namespace

spvet_result hold_values(spvet_validator& validator, const spvet_specialization& given) {
  if (given.entries == nullptr || given.data == nullptr) return SPVET_VALUE_OUTSIDE_DATA;
  const size_t count = given.entry_count;
  if (count > SIZE_MAX / sizeof(SpecValue) ||
      !make_room_for_call(validator, count * sizeof(SpecValue)))
    return SPVET_OUT_OF_MEMORY;
  const std::span<SpecValue> values = held_values(validator, given);
  for (size_t index = 0; index < values.size(); ++index) {
    const spvet_specialization_entry entry = given.entries[index];
    if (entry.offset >= given.data_size || entry.size > given.data_size - entry.offset)
      return SPVET_VALUE_OUTSIDE_DATA;
    new (&values[index]) SpecValue(read_value(entry, given.data));
  }
  heap_sort(values, std::ranges::less(), &SpecValue::id);
  const bool repeats = std::ranges::adjacent_find(values, {}, &SpecValue::id) != values.end();
  return repeats ? SPVET_VALUE_REPEATED : SPVET_VALID;
}

}  // namespace spvet::api
