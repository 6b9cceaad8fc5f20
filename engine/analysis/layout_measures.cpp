#include "engine/analysis/layout_measures.h"

#include <algorithm>
#include <bit>

#include "engine/analysis/type_table.h"
#include "engine/base/sort.h"

namespace spvet::layout {
namespace {

constexpr uint8_t kFirstRelaxedVulkan = 11;

Extent uniform_extent(uint32_t size, uint32_t alignment) {
  alignment = std::max(alignment, 1U);
  return {size, {alignment, alignment, alignment}};
}

Extent vector_extent(uint32_t component_bits, uint32_t count) {
  const uint32_t component = component_bits / 8 + one_if(component_bits < 8);
  const uint32_t base = component << (one_if(count > 1) + one_if(count > 2));
  return {component_bits / 8 * count, {component, base, base}};
}

void extend(Extent& extent) {
  uint32_t& alignment = extent.alignments[raw(Packing::extended)];
  alignment = std::max((alignment + kVec4Bytes - 1) / kVec4Bytes * kVec4Bytes, kVec4Bytes);
}

DescriptorLayout device_layout(const Options& options, const Type& type) {
  if (type.is(Op::TypeSampler)) return options.sampler_descriptor;
  if (type.is(Op::TypeImage)) return options.image_descriptor;
  if (type.is(Op::TypeBufferEXT, Op::TypeAccelerationStructureKHR))
    return options.buffer_descriptor;
  return {};
}

bool is_simple(const Type& type) { return (type.shape & (kScalarBit | kVectorBits)) != 0; }
// For a type that is no pointer.
bool is_measured(const Type& type) { return only_if(!is_simple(type), type.contents) != 0; }

bool is_layout(Decoration kind) {
  using enum Decoration;
  return is_one_of(kind, Block, BufferBlock, Offset, OffsetIdEXT, ArrayStride, ArrayStrideIdEXT,
                   MatrixStride, RowMajor, ColMajor);
}

}  // namespace

Measures::Measures(const Module& module, const Options& options, TypeTable& types, Arena& arena)
    : module_(module),
      options_(options),
      types_(types),
      arena_(arena),
      is_relaxed_(options.relax_block_layout || options.target.api_version >= kFirstRelaxedVulkan) {
  measures_.cells = arena.uninitialized<Measure>(module_.types.cells.size());
  for (Measure& measure : measures_.cells) measure.decoration = nullptr;
  for (const TypeIndex index : module_.types_but_pointers) {
    const Type& type = module_.types[index];
    if (is_measured(type) || module_.decoration_table.target_of_definition[type.inst] != 0) {
      measure(type, measures_[index]);
    }
  }
}

Extent Measures::extent_of(const Type& type) const {
  if (is_simple(type)) return vector_extent(type.width, type.count);
  if (type.is_pointer()) return uniform_extent(kPointerBytes, kPointerBytes);
  return is_measured(type) ? of(type).extent : Extent{};
}

void Measures::measure(const Type& type, Measure& measure) const {
  measure.extent = {};
  measure.stride = {};
  measure.vector_alignment = 1;
  for (const Decorated& decorated : module_.decorations(type.id)) {
    if (!is_layout(decorated.kind)) continue;
    if (measure.decoration == nullptr) measure.decoration = &decorated;
    if (is_one_of(decorated.kind, Decoration::ArrayStride, Decoration::ArrayStrideIdEXT)) {
      measure.stride = bytes_of(decorated);
    }
  }
  if (type.is_struct()) {
    measure_struct(type, measure);
  } else if (type.is_array()) {
    measure_array(type, measure);
  } else if (type.is_matrix()) {
    measure.extent = matrix_extent(type, false, 0);
  } else if (is_measured(type)) {
    measure.extent = descriptor_extent(type);
  }
}

Extent Measures::matrix_extent(const Type& matrix, bool is_row_major, uint32_t stride) {
  const uint32_t rows = matrix.element().count;
  Extent extent = vector_extent(matrix.width, is_row_major ? matrix.count : rows);
  extent.size = is_row_major ? (rows - 1) * stride + extent.size : matrix.count * stride;
  extend(extent);
  return extent;
}

Bytes Measures::bytes_of(const Decorated& decorated) const {
  if (is_one_of(decorated.kind, Decoration::Offset, Decoration::ArrayStride)) {
    return {decorated.value, true};
  }
  if (const Inst constant = module_.def(Id{decorated.value}); constant.is(Op::ConstantSizeOfEXT)) {
    const uint32_t size = device_layout(options_, module_.type(constant.id(3))).size;
    return {size == 0 ? Bytes::kSpecialized : size, true};
  }
  const uint64_t value = module_.fixed_integer(Id{decorated.value}).value_or(Bytes::kSpecialized);
  return {static_cast<uint32_t>(value), true};
}

Extent Measures::descriptor_extent(const Type& type) const {
  if (type.holds(kHoldsImageOrSampler) && module_.has(Capability::BindlessTextureNV)) {
    const Inst mode = module_.inst(module_.section(Section::sampler_addressing).first);
    const uint32_t handle = mode.is(Op::SamplerImageAddressingModeNV) ? mode.word(1) / 8 : 0;
    return uniform_extent(handle, handle);
  }
  const DescriptorLayout descriptor = device_layout(options_, type);
  return uniform_extent(descriptor.size, descriptor.alignment);
}

int64_t Measures::room_in(const Type& array) const {
  const Bytes stride = of(array).stride;
  return stride.is_known() ? int64_t{stride.value} - extent_of(array.element()).size : INT64_MAX;
}

void Measures::measure_array(const Type& type, Measure& measure) const {
  const Measure& element = of(type.element());
  const Extent element_extent = extent_of(type.element());
  measure.extent = element_extent;
  extend(measure.extent);
  const uint32_t stride = measure.stride.is_known() ? measure.stride.value : 0;
  measure.extent.size = type.count == 0 ? 0 : (type.count - 1) * stride + element_extent.size;
  if (measure.decoration == nullptr) measure.decoration = element.decoration;

  if (types_.innermost(type).is_struct()) measure.vector_alignment = element.vector_alignment;
  measure.tightest = measure.least_aligned = &type;
  if (!type.element().is_array()) return;
  if (room_in(*element.tightest) < room_in(type)) measure.tightest = element.tightest;
  const auto zero_bits = [&](const Type& array) {
    return std::countr_zero(of(array).stride.is_known() ? of(array).stride.value : 0);
  };
  if (zero_bits(*element.least_aligned) < zero_bits(type)) {
    measure.least_aligned = element.least_aligned;
  }
}

void Measures::read_member_decorations(const Type& type, Measure& measure) const {
  for (const Decorated& decorated : module_.member_decorations(type.id)) {
    if (decorated.member >= type.count) break;
    Member& member = measure.members[decorated.member];
    switch (decorated.kind) {
      case Decoration::Offset:
      case Decoration::OffsetIdEXT:
        member.offset = bytes_of(decorated);
        break;
      case Decoration::MatrixStride:
        member.matrix_stride = decorated.value;
        break;
      case Decoration::RowMajor:
      case Decoration::ColMajor:
        member.has_majorness = true;
        member.is_row_major = decorated.kind == Decoration::RowMajor;
        break;
      default:
        continue;
    }
    if (measure.decoration == nullptr) measure.decoration = &decorated;
  }
}

// Returns what the member adds to `vector_alignment`.
uint32_t Measures::measure_member(Member& member) const {
  const Type& type = *member.type;
  if (is_simple(type)) {
    const Extent own = vector_extent(type.width, type.count);
    const uint32_t scalar = own.alignment(Packing::scalar);
    // QUIRK(relaxed-struct-alignment): in spirv-val, this lowers the struct's alignment too.
    const uint32_t base = is_relaxed_ ? scalar : own.alignment(Packing::base);
    member.extent = {own.size, {scalar, base, base}};
    return own.alignment(Packing::base);
  }
  if (const Type& leaf = types_.innermost(type); leaf.is_matrix()) {
    member.extent = matrix_extent(leaf, member.is_row_major, member.matrix_stride);
    member.extent.size = type.count == 0 ? 0 : member.extent.size + of(type).extent.size;
  } else {
    member.extent = extent_of(type);
  }
  return type.is_struct() || type.is_array() ? of(type).vector_alignment : 1;
}

void Measures::measure_struct(const Type& type, Measure& measure) const {
  measure.members = arena_.zeroed<Member>(type.count);
  if (type.count == 0) return;
  read_member_decorations(type, measure);

  uint32_t index = 0;
  uint32_t last_offset = 0;
  bool is_sorted = true;  // saves a loop
  for (Member& member : measure.members) {
    is_sorted &= member.offset.value >= last_offset;
    last_offset = member.offset.value;
    member.type = &module_.member(type, index);
    member.index = index++;
    if (measure.decoration == nullptr) measure.decoration = of(*member.type).decoration;
    measure.vector_alignment = std::max(measure.vector_alignment, measure_member(member));
    for (uint32_t packing = 0; packing < kPackingCount; ++packing) {
      uint32_t& alignment = measure.extent.alignments[packing];
      alignment = std::max(alignment, member.extent.alignments[packing]);
    }
  }
  extend(measure.extent);

  const auto in_order = [](const Member& a, const Member& b) {
    return a.offset.value != b.offset.value ? a.offset.value < b.offset.value : a.index < b.index;
  };
  if (!is_sorted) heap_sort(measure.members, in_order);
  const Member& last = measure.members.back();
  if (last.offset.is_known()) measure.extent.size = last.offset.value + last.extent.size;
}

}  // namespace spvet::layout
