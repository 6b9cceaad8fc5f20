// The size and alignment of each type, computed once from its layout decorations.
#pragma once

#include <cstdint>
#include <span>

#include "engine/module/module.h"
#include "engine/options.h"

namespace spvet {
class TypeTable;
}

namespace spvet::layout {

// Which of Vulkan's three alignments applies.
enum class Packing : uint8_t { scalar, base, extended };
inline constexpr uint32_t kPackingCount = 3;
inline constexpr uint32_t kVec4Bytes = 16;
inline constexpr uint32_t kPointerBytes = 8;

// An offset or a stride.
// QUIRK(offsets-wrap): as in spirv-val, byte counts wrap at 32 bits and the highest is unknown.
struct Bytes {
  static constexpr uint32_t kSpecialized = ~0U;

  uint32_t value = 0;
  bool is_given = false;

  bool is_known() const { return is_given && value != kSpecialized; }
};

// Zero bytes if only specialization or the device decides the size.
struct Extent {
  uint32_t size = 0;
  uint32_t alignments[kPackingCount] = {1, 1, 1};

  uint32_t alignment(Packing packing) const { return alignments[raw(packing)]; }
};

// What a struct says about one member.
struct Member {
  const Type* type;
  uint32_t index;
  Bytes offset;
  uint32_t matrix_stride;
  bool has_majorness;
  bool is_row_major;
  Extent extent;
};

// Scalars, vectors, pointers and types without values have only a decoration.
struct Measure {
  // A matrix counts as empty here: its extent depends on the member that holds it.
  Extent extent;
  // The first layout decoration on the type or its parts.
  const Decorated* decoration;
  std::span<Member> members;  // by offset
  // Of a struct or array: the largest base alignment of a vector member, at any depth.
  uint32_t vector_alignment;

  // For arrays. With the last two, a member's matrix is checked against any nesting in one step.
  Bytes stride;

  const Type* tightest;       // the level with the least room for the innermost element
  const Type* least_aligned;  // the level whose stride has the fewest trailing zero bits
};

class Measures {
 public:
  Measures(const Module& module, const Options& options, TypeTable& types, Arena& arena);

  const Measure& of(const Type& type) const { return measures_[module_.index_of(type)]; }
  Extent extent_of(const Type& type) const;

  // Whether a vector member needs only the alignment of its components.
  bool is_relaxed() const { return is_relaxed_; }

  static Extent matrix_extent(const Type& matrix, bool is_row_major, uint32_t stride);

 private:
  Bytes bytes_of(const Decorated& decorated) const;
  Extent descriptor_extent(const Type& type) const;
  void measure(const Type& type, Measure& measure) const;
  void measure_array(const Type& type, Measure& measure) const;
  uint32_t measure_member(Member& member) const;
  void measure_struct(const Type& type, Measure& measure) const;
  void read_member_decorations(const Type& type, Measure& measure) const;
  int64_t room_in(const Type& array) const;

  const Module& module_;
  const Options& options_;
  TypeTable& types_;
  Arena& arena_;
  const bool is_relaxed_;
  Column<TypeIndex, Measure> measures_;
};

}  // namespace spvet::layout
