// The structures that start with `struct_size`. The caller's may be newer, and longer, than ours.
#pragma once

#include <spvet/spvet.h>

namespace spvet::api {

// Null gives the defaults. A field that we do not know must be at its default.
template <class Struct>
spvet_status read_sized(const Struct* given, Struct& ours) {
  ours = {};
  if (given == nullptr) return SPVET_OK;
  if (given->struct_size < sizeof(Struct)) return SPVET_ERROR_ARGUMENT;
  const auto* bytes = reinterpret_cast<const unsigned char*>(given);
  for (size_t offset = sizeof(Struct); offset < given->struct_size; ++offset) {
    if (bytes[offset] != 0) return SPVET_ERROR_UNSUPPORTED;
  }
  ours = *given;
  return SPVET_OK;
}

// Leaves the fields that we do not know as they are.
template <class Struct>
spvet_status write_sized(Struct ours, Struct* given) {
  if (given == nullptr || given->struct_size < sizeof(Struct)) return SPVET_ERROR_ARGUMENT;
  ours.struct_size = given->struct_size;
  *given = ours;
  return SPVET_OK;
}

}  // namespace spvet::api
