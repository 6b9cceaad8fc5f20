// What each decoration may be applied to, as a table.
#pragma once

#include <cstdint>
#include <iterator>

#include "passes/framework/checker.h"

namespace spvet {

SPVET_COLD bool wrong_decoration_form(Checker& checker, Inst inst, const char* reason);

namespace decorations {

// Kinds of target. An id may be of several.
enum TargetBit : uint16_t {
  kMember = 1 << 0,
  kAnyId = 1 << 1,
  kStructType = 1 << 2,
  kArrayType = 1 << 3,
  kPointerType = 1 << 4,
  kVariable = 1 << 5,
  kMemoryObject = 1 << 6,
  kSpecScalar = 1 << 7,
  kConstant = 1 << 8,
  kMatrixConversion = 1 << 9,
  kEveryId = 0xFFFF & ~kMember,
};

struct Targets {
  uint16_t bits;
  const char* phrase;
};

inline constexpr Targets kAnything{kAnyId | kMember, "anything"};
inline constexpr Targets kIds{kAnyId, "ids, not members"};
inline constexpr Targets kMembers{kMember, "struct members"};
inline constexpr Targets kStructs{kStructType, "struct types"};
inline constexpr Targets kVariables{kVariable, "variables"};
inline constexpr Targets kVariablesOrMembers{kVariable | kMember, "variables and struct members"};
inline constexpr Targets kObjects{kMemoryObject, "variables and pointer parameters"};
inline constexpr Targets kObjectsOrMembers{kMemoryObject | kMember,
                                           "variables, pointer parameters and struct members"};

enum Flag : uint8_t {
  kTakesIds = 1,
  kRepeatable = 2,
};

// A rule that needs more than the table. It also runs for decorations that come from a group.
using Check = void (*)(Checker& checker, const Decorated& decorated);

struct Traits {
  Decoration kind;
  Targets targets;
  Check check = nullptr;
  uint8_t flags = 0;
  Check strict_check = nullptr;

  bool has(Flag flag) const { return (flags & flag) != 0; }
};

const Traits& traits_of(Decoration kind);

// Reports that a decoration is for `wanted` only. It blames the annotation, or else the target.
SPVET_COLD void misplaced(Checker& checker, const Decorated& decorated, const char* wanted);
SPVET_COLD void wrong_target(Checker& checker, const Decorated& decorated, const char* wanted);
// The same, as a strict rule.
SPVET_COLD void meaningless(Checker& checker, const Decorated& decorated, const char* wanted);

// blocks.cpp
void check_block(Checker& checker, const Decorated& decorated);
void check_array_stride(Checker& checker, const Decorated& decorated);
void check_glsl_packing(Checker& checker, const Decorated& decorated);
void check_utf_encoded(Checker& checker, const Decorated& decorated);
void check_on_matrix(Checker& checker, const Decorated& decorated);
void check_offset_target(Checker& checker, const Decorated& decorated);

// storage.cpp
void check_built_in_target(Checker& checker, const Decorated& decorated);
void check_location_target(Checker& checker, const Decorated& decorated);
void check_component(Checker& checker, const Decorated& decorated);
void check_vulkan_storage(Checker& checker, const Decorated& decorated);
void check_interface_storage(Checker& checker, const Decorated& decorated);
void check_input_attachment(Checker& checker, const Decorated& decorated);

// access.cpp
void check_access_limit(Checker& checker, const Decorated& decorated);
void check_memory_model_allows(Checker& checker, const Decorated& decorated);
void check_coherent_target(Checker& checker, const Decorated& decorated);

// values.cpp
void check_relaxed_precision(Checker& checker, const Decorated& decorated);
void check_uniform(Checker& checker, const Decorated& decorated);
void check_no_wrap(Checker& checker, const Decorated& decorated);
void check_fast_math(Checker& checker, const Decorated& decorated);
void check_rounding_mode(Checker& checker, const Decorated& decorated);
void check_on_value(Checker& checker, const Decorated& decorated);
void check_on_pointer(Checker& checker, const Decorated& decorated);
void check_saturated(Checker& checker, const Decorated& decorated);

// linkage.cpp
void check_linkage(Checker& checker, const Decorated& decorated);
void check_on_global(Checker& checker, const Decorated& decorated);
void check_init_mode(Checker& checker, const Decorated& decorated);

}  // namespace decorations
}  // namespace spvet
