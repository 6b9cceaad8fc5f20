#include "passes/layout/placement.h"

#include <algorithm>
#include <bit>

#include "passes/common/vuids.h"

#include "passes/layout/placement.rules.inc"

namespace spvet::layout {
namespace {

bool is_multiple(uint32_t value, uint32_t of) {
  return (of & (of - 1)) == 0 ? (value & (of - 1)) == 0 : value % of == 0;
}

uint32_t round_up(uint32_t value, uint32_t to) {
  return is_multiple(value, to) ? value : value + to - value % to;
}

uint16_t shifted(uint16_t phases, uint32_t bytes) {
  return std::rotl(phases, static_cast<int>(bytes % kVec4Bytes));
}

SPVET_COLD Arg size_of(const Member& member) {
  return member.extent.size != 0 ? Arg(member.extent.size) : Arg("an open number of");
}

Vuid alignment_vuid(const Type& type) {
  switch (type.opcode) {
    case Op::TypeSampler:
      return vuid::RuntimeSpirv_samplerDescriptorAlignment_11476;
    case Op::TypeImage:
    case Op::TypeSampledImage:
      return vuid::RuntimeSpirv_imageDescriptorAlignment_11477;
    case Op::TypeBufferEXT:
      return vuid::RuntimeSpirv_bufferDescriptorAlignment_11478;
    case Op::TypeAccelerationStructureKHR:
      return vuid::RuntimeSpirv_bufferDescriptorAlignment_11479;
    default:
      return Vuid::none;
  }
}

}  // namespace

PlacementCheck::PlacementCheck(Checker& checker)
    : checker_(checker),
      measures_(checker.facts.types.layouts()),
      seen_{checker.kept.zeroed<Seen>(checker.module.types.cells.size())},
      pending_(checker.kept) {}

void PlacementCheck::check(const Type& type, Packing packing) {
  packing_ = packing;
  if (type.is_array() && checker_.facts.types.innermost(type).is_matrix()) {
    const Measure& array = measures_.of(type);
    check_stride(*array.least_aligned, array.extent.alignment(packing), 0);
  }
  reach(type, 1);
  while (!pending_.empty()) {
    const Visit visit = pending_.pop();
    if (visit.type->is_struct()) {
      visit_struct(visit);
    } else {
      visit_array(visit);
    }
  }
}

void PlacementCheck::reach(const Type& type, Phases phases) {
  if (!type.is_struct() && !type.is_array()) return;
  Phases& seen = seen_[checker_.module.index_of(type)].phases[raw(packing_)];
  if (!may_straddle()) phases = 1;
  const auto fresh = static_cast<Phases>(phases & ~seen);
  if (fresh != 0) pending_.push({&type, fresh, seen == 0});
  seen |= fresh;
}

void PlacementCheck::visit_array(const Visit& visit) {
  const Type& array = *visit.type;
  const Measure& measure = measures_.of(array);
  if (visit.is_first && measure.stride.value == 0) {
    checker_.report(rule::array_stride_missing, array.inst, array.id, array);
  } else if (visit.is_first && !checker_.facts.types.innermost(array).is_matrix()) {
    check_stride(array, measure.extent.alignment(packing_),
                 measures_.extent_of(array.element()).size);
  }
  Phases phases = visit.phases;
  if (measure.stride.is_known() && measure.stride.value % kVec4Bytes != 0) {
    for (uint32_t index = 1; index < std::min(array.count, kVec4Bytes); ++index) {
      phases |= shifted(visit.phases, index * measure.stride.value);
    }
  }
  reach(array.element(), phases);
}

void PlacementCheck::check_stride(const Type& array, uint32_t alignment, uint32_t element_size) {
  const Bytes stride = measures_.of(array).stride;
  if (!stride.is_known() || stride.value == 0) return;
  if (!is_multiple(stride.value, alignment)) {
    checker_.report(rule::stride_misaligned, array.inst, array.id, array, stride.value, alignment,
                    packing_name());
  } else if (stride.value < element_size) {
    checker_.report(rule::stride_too_small, array.inst, array.id, array, stride.value,
                    element_size);
  }
}

void PlacementCheck::visit_struct(const Visit& visit) {
  const Type& type = *visit.type;
  if (visit.is_first) check_offsets(type);
  for (const Member& member : measures_.of(type).members) {
    if (member.type->is_scalar()) continue;
    if (visit.is_first && checker_.facts.types.innermost(*member.type).is_matrix())
      check_matrix(type, member);
    if (!member.offset.is_known()) continue;
    const Phases phases = shifted(visit.phases, member.offset.value);
    if (member.type->is_vector()) {
      if (may_straddle()) check_straddle(type, member, phases);
    } else {
      reach(*member.type, phases);
    }
  }
}

void PlacementCheck::check_offsets(const Type& type) {
  const Member* previous = nullptr;
  uint32_t end = 0;
  for (const Member& member : measures_.of(type).members) {
    if (!member.offset.is_given) {
      checker_.report(rule::layout_missing, type.inst, member.index, "an Offset");
    }
    if (!member.offset.is_known()) continue;
    const uint32_t offset = member.offset.value;
    const bool is_aligned = check_alignment(type, member);
    if (previous != nullptr && previous->type->is(Op::TypeRuntimeArray)) {
      checker_.report(rule::member_after_runtime_array, type.inst,
                      vuid::StandaloneSpirv_OpTypeRuntimeArray_04680, previous->index,
                      previous->offset.value, member.index, offset);
    } else if (previous != nullptr && offset < end) {
      checker_.report(rule::members_overlap, type.inst, member.index, size_of(member), offset,
                      previous->index, end - previous->offset.value, previous->offset.value);
    } else if (previous != nullptr && (end < previous->offset.value ||
                                       previous->type->is_matrix() || previous->type->is_array())) {
      check_room_after(type, *previous, member);
    }
    previous = &member;
    end = offset + member.extent.size;
    // QUIRK(matrix-padding): spirv-val lets a member start in the padding after a matrix.
    if (is_aligned && packing_ != Packing::scalar &&
        member.type->is(Op::TypeStruct, Op::TypeArray)) {
      end = round_up(end, member.extent.alignment(packing_));
    }
  }
}

// With the padding after a matrix, and without wrapping.
void PlacementCheck::check_room_after(const Type& type, const Member& member, const Member& next) {
  const Type& own = *member.type;
  uint64_t size = member.extent.size;
  if (own.is_matrix() && packing_ != Packing::scalar) {
    size = round_up(member.extent.size, member.extent.alignment(packing_));
  } else if (own.is_array() && own.count != 0 && measures_.of(own).stride.is_known()) {
    size = std::max(size, uint64_t{own.count - 1} * measures_.of(own).stride.value +
                              measures_.extent_of(own.element()).size);
  }
  if (next.offset.value < member.offset.value + size) {
    checker_.report(rule::members_hidden_overlap, type.inst, next.index, next.offset.value,
                    member.index, size, member.offset.value);
  }
}

bool PlacementCheck::check_alignment(const Type& type, const Member& member) {
  const uint32_t alignment = member.extent.alignment(packing_);
  if (may_straddle() && (member.type->is_struct() || member.type->is_array())) {
    const uint32_t exact = measures_.of(*member.type).vector_alignment;
    if (is_multiple(member.offset.value, alignment) && !is_multiple(member.offset.value, exact)) {
      checker_.report(rule::struct_misaligned, type.inst, member.index, member.offset.value, exact);
    }
  }
  return is_multiple(member.offset.value, alignment) ||
         checker_.report(rule::offset_misaligned, type.inst, alignment_vuid(*member.type),
                         member.index, size_of(member), member.offset.value, alignment,
                         packing_name());
}

void PlacementCheck::check_matrix(const Type& type, const Member& member) {
  const uint32_t stride = member.matrix_stride;
  if (!member.has_majorness || stride == 0) {
    checker_.report(rule::layout_missing, type.inst, member.index,
                    member.has_majorness ? "a MatrixStride above 0" : "RowMajor or ColMajor");
    return;
  }
  if (!member.offset.is_known()) return;
  const Type& matrix = checker_.facts.types.innermost(*member.type);
  const uint32_t alignment = member.extent.alignment(packing_);
  const uint32_t vector_size =
      matrix.width / 8 * (member.is_row_major ? matrix.count : matrix.element().count);
  if (!is_multiple(stride, alignment)) {
    checker_.report(rule::matrix_stride, matrix.inst, member.index, type.id, stride,
                    "a multiple of", alignment, packing_name());
  } else if (stride < vector_size) {
    checker_.report(rule::matrix_stride, matrix.inst, member.index, type.id, stride, "at least",
                    vector_size, packing_name());
  }
  if (!member.type->is_array()) return;
  const Measure& array = measures_.of(*member.type);
  const uint32_t matrix_size = Measures::matrix_extent(matrix, member.is_row_major, stride).size;
  for (const Type* level : {array.least_aligned, array.tightest}) {
    const Type& element = level->element();
    check_stride(*level, alignment,
                 element.count == 0 ? 0 : measures_.extent_of(element).size + matrix_size);
  }
}

void PlacementCheck::check_straddle(const Type& type, const Member& member, Phases phases) {
  const uint32_t size = member.extent.size;
  const auto furthest = static_cast<uint32_t>(std::bit_width(phases)) - 1;
  if (furthest == 0 || furthest + size <= kVec4Bytes) return;
  if (!is_multiple(member.offset.value, member.extent.alignment(Packing::scalar))) return;
  checker_.report(rule::vector_straddles, type.inst, member.index, size, member.offset.value,
                  furthest);
}

const char* PlacementCheck::packing_name() const {
  if (packing_ == Packing::scalar) return "scalar layout";
  return packing_ == Packing::base ? "std430 layout" : "std140 layout";
}

}  // namespace spvet::layout
