// Whether the offsets and strides of a type, and of all its parts, suit a storage class.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet::layout {

class PlacementCheck {
 public:
  explicit PlacementCheck(Checker& checker);

  // Takes constant time for a type that was checked under the same packing before.
  void check(const Type& type, Packing packing);

 private:
  // A bit for each offset modulo 16 at which a type starts. Only straddling depends on it.
  using Phases = uint16_t;

  struct Visit {
    const Type* type;
    Phases phases;
    bool is_first;
  };
  struct Seen {
    Phases phases[kPackingCount];
  };

  void reach(const Type& type, Phases phases);
  void visit_array(const Visit& visit);
  void visit_struct(const Visit& visit);
  void check_stride(const Type& array, uint32_t alignment, uint32_t element_size);
  void check_offsets(const Type& type);
  void check_room_after(const Type& type, const Member& member, const Member& next);
  bool check_alignment(const Type& type, const Member& member);
  void check_matrix(const Type& type, const Member& member);
  void check_straddle(const Type& type, const Member& member, Phases phases);
  bool may_straddle() const { return measures_.is_relaxed() && packing_ != Packing::scalar; }
  const char* packing_name() const;

  Checker& checker_;
  const Measures& measures_;
  Packing packing_ = Packing::base;
  Column<TypeIndex, Seen> seen_;
  Vec<Visit> pending_;
};

}  // namespace spvet::layout
