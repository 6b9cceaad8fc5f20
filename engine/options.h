// Everything a caller can choose about a validation. engine/options.inc lists the fields.
#pragma once

#include <cstdint>
#include <span>

#include "engine/diagnostics/rule.h"
#include "engine/target.h"

namespace spvet {

namespace device {
struct Device;
}

struct Limits {
#define SPVET_LIMIT(field, initial, ...) uint32_t field = initial;
#include "engine/options.inc"

  bool operator==(const Limits&) const = default;
};

// Zero where the device's value is not known.
struct DescriptorLayout {
  uint32_t size = 0;
  uint32_t alignment = 0;

  bool operator==(const DescriptorLayout&) const = default;
};

// Sets the level of one rule, else of one VUID, else of a group.
struct LevelOverride {
  Level level = Level::error;
  const Rule* rule = nullptr;
  Vuid vuid;
  bool by_number = false;  // of every VUID with its number
  Group group = Group::core;

  bool operator==(const LevelOverride&) const = default;
};

// Takes the place of a specialization constant's default.
struct SpecValue {
  uint32_t id = 0;    // its SpecId
  uint32_t size = 0;  // in bytes, as the caller gave it; 0 if it is known to fit
  uint64_t bits = 0;

  bool operator==(const SpecValue&) const = default;
};

struct Options {
  Target target;
// NOLINTNEXTLINE(readability-redundant-member-init): every row states its default
#define SPVET_OPTION(Type, field, initial) Type field = initial;
#include "engine/options.inc"
};

}  // namespace spvet
