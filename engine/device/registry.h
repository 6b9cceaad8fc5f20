// What Vulkan's registry, vk.xml, says of devices. tools/tablegen writes the tables.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/base/column.h"
#include "engine/device/keys.h"
#include "engine/grammar/grammar.h"

// A Key names one value of a device: a Vulkan version, an extension, a feature or a property. Those
// of extensions end in their vendor, and the elements of an array in _x, _y or _z.
namespace spvet::device {

namespace tables {
extern const char kTexts[];
}

// An offset, since a pointer would have to be relocated when the library is loaded.
struct Text {
  uint32_t offset;

  const char* c_str() const { return tables::kTexts + offset; }
  std::string_view view() const { return c_str(); }
};

enum class Kind : uint8_t {
  // 0 or 1.
  version,
  extension,
  feature,
  property,
  // Numbers, as vk.xml ranks them.
  higher_is_better,
  lower_is_better,
  // VkShaderStageFlags, VkSubgroupFeatureFlags and VkShaderFloatControlsIndependence.
  stages,
  operations,
  independence,
};

struct KeyRow {
  static constexpr uint8_t kNever = 255;

  Text name;
  Key extension;  // one that provides it, or none
  uint16_t home;  // the structure in which a profile states it
  Kind kind;
  uint8_t core_since;  // a minor version
};

enum class Storage : uint8_t { i32, u32, u64, size };

struct Member {
  Text name;
  Key key;          // of its first element; the others follow
  uint16_t offset;  // in bytes
  Storage storage;
  uint8_t count;
  bool is_extent;  // so that a profile calls its elements width and height
};

inline constexpr uint32_t kNoStructureType = ~0U;

// Of features or properties. Its members include those of the structures nested in it.
struct Structure {
  Text name;
  uint32_t type;  // a VkStructureType
  uint16_t first_member;
  uint16_t member_count;
  bool is_features;
  uint16_t size;  // in bytes

  std::span<const Member> members() const;
};

struct Named {
  Text name;
  uint32_t value;
};

// What every device has from a version on.
struct Minimum {
  Key key;
  uint8_t since;
  int32_t value;
};

// A feature that a device must have, if it has all of the causes.
struct Implication {
  Key feature;
  Key causes[3];
};

// One way in which a device allows a SPIR-V capability or extension.
struct Enabler {
  Key key;
  uint32_t bits;  // that the value must have; with none, it must not be 0
};

struct Enablers {
  uint16_t first;
  uint16_t count;

  std::span<const Enabler> all() const;
};

struct SpirvCapability {
  uint32_t capability;
  Enablers enablers;
};

struct SpirvExtension {
  Text name;
  Enablers enablers;
};

namespace tables {
extern const std::span<const KeyRow> kKeys;
extern const std::span<const Member> kMembers;
extern const std::span<const Structure> kStructures;
extern const std::span<const Named> kStructureNames;  // sorted, with the aliases
extern const std::span<const Named> kExtensionNames;  // sorted
extern const std::span<const Named> kEnumerants;      // of the last three kinds, and of shapes
extern const std::span<const Minimum> kMinimums;
extern const std::span<const Implication> kImplications;
extern const std::span<const SpirvCapability> kSpirvCapabilities;  // sorted
extern const std::span<const SpirvExtension> kSpirvExtensions;     // sorted
extern const std::span<const Enabler> kEnablers;
}  // namespace tables

inline const KeyRow& row_of(Key key) { return tables::kKeys[raw(key)]; }
inline Key element_of(const Member& member, uint32_t index) {
  return static_cast<Key>(raw(member.key) + index);
}

inline std::span<const Member> Structure::members() const {
  return tables::kMembers.subspan(first_member, member_count);
}
inline std::span<const Enabler> Enablers::all() const {
  return tables::kEnablers.subspan(first, count);
}

// Each gives null or none for what the registry does not list.
const Structure* find_structure(std::string_view name);
const Structure* find_structure(uint32_t type);
Key find_extension(std::string_view name);
const Named* find_enumerant(std::string_view name);
const SpirvCapability* find_spirv_capability(Capability capability);
const SpirvExtension* find_spirv_extension(std::string_view name);
// Of one bit, or of a degree of independence. Empty if it has none.
std::string_view enumerant_name(Kind kind, uint32_t value);

}  // namespace spvet::device
