// The structures that start with `struct_size`. The caller's may be older or newer than ours.
#pragma once

#include <spvet/spvet.h>

#include <algorithm>
#include <cstddef>
#include <cstring>

namespace spvet::api {

// The size in the first release that had the structure.
template <class Struct>
inline constexpr size_t kOldestSize = sizeof(Struct);
template <>
inline constexpr size_t kOldestSize<spvet_options> = offsetof(spvet_options, device);
template <>
inline constexpr size_t kOldestSize<spvet_diagnostic> = offsetof(spvet_diagnostic, stage);

template <class Struct>
bool has_known_size(const Struct& given) {
  if (given.struct_size >= sizeof(Struct)) return true;
  return given.struct_size == kOldestSize<Struct>;
}

// Null gives the defaults. A field that we do not know must be at its default.
template <class Struct>
spvet_status read_sized(const Struct* given, Struct& ours) {
  ours = {};
  if (given == nullptr) return SPVET_OK;
  if (!has_known_size(*given)) return SPVET_ERROR_ARGUMENT;
  const auto* bytes = reinterpret_cast<const unsigned char*>(given);
  for (size_t offset = sizeof(Struct); offset < given->struct_size; ++offset) {
    if (bytes[offset] != 0) return SPVET_ERROR_UNSUPPORTED;
  }
  std::memcpy(&ours, given, std::min<size_t>(given->struct_size, sizeof ours));
  return SPVET_OK;
}

// Leaves the fields that we do not know as they are.
template <class Struct>
spvet_status write_sized(Struct ours, Struct* given) {
  if (given == nullptr || !has_known_size(*given)) return SPVET_ERROR_ARGUMENT;
  ours.struct_size = given->struct_size;
  std::memcpy(given, &ours, std::min<size_t>(ours.struct_size, sizeof ours));
  return SPVET_OK;
}

}  // namespace spvet::api
