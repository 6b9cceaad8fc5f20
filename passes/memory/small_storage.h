// The capabilities that let a storage class hold 8- or 16-bit scalars.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/module/module.h"

namespace spvet {

// `bits` is 8 or 16.
constexpr std::optional<Capability> small_storage_capability(StorageClass storage, uint32_t bits) {
  using enum Capability;
  const bool is_byte = bits == 8;
  switch (storage) {
    case StorageClass::StorageBuffer:
    case StorageClass::PhysicalStorageBuffer:
      return is_byte ? StorageBuffer8BitAccess : StorageBuffer16BitAccess;
    case StorageClass::Uniform:
      return is_byte ? UniformAndStorageBuffer8BitAccess : UniformAndStorageBuffer16BitAccess;
    case StorageClass::PushConstant:
      return is_byte ? StoragePushConstant8 : StoragePushConstant16;
    case StorageClass::Workgroup:
      return is_byte ? WorkgroupMemoryExplicitLayout8BitAccessKHR
                     : WorkgroupMemoryExplicitLayout16BitAccessKHR;
    case StorageClass::Input:
    case StorageClass::Output:
      return is_byte ? std::nullopt : std::optional(StorageInputOutput16);
    default:
      return std::nullopt;
  }
}

inline bool stores_small_scalars(const Module& module, StorageClass storage, uint32_t bits) {
  const std::optional<Capability> needed = small_storage_capability(storage, bits);
  return needed && module.has(*needed);
}

}  // namespace spvet
