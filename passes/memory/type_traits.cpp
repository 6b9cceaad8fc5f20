#include "passes/memory/type_traits.h"

#include <algorithm>

#include "passes/common/pointers.h"

namespace spvet {
namespace {

constexpr uint32_t kPointerBytes = 8;

uint16_t own_bits(const Module& module, const Type& type) {
  using enum MemoryTraits::Bit;
  if (type.is(Op::TypeBool)) return kUserBool | kPlainBool;
  if (type.is(Op::TypeFloat) && type.width < 8) return kSubByteFloat;
  if (type.is_vector() && type.count == 0) return kSpecSizedVector;
  if (type.is_vector() && type.count > 4) return kLongVector;
  if (type.is(Op::TypeArray) && type.count == 0) return kSpecSizedArray;
  if (is_block_struct(module, type)) return kBlock;
  if (!is_logical_pointer(type)) return 0;
  if (type.storage == StorageClass::StorageBuffer) return kStorageBufferPointer;
  return type.storage == StorageClass::Workgroup ? kWorkgroupPointer : kOtherLogicalPointer;
}

class TraitTable {
 public:
  explicit TraitTable(Checker& checker)
      : module_(checker.module),
        traits_{checker.kept.zeroed<MemoryTraits>(module_.types.cells.size())} {
    // First the facts that need no parts: a struct may precede a pointer that it holds. The
    // sentinel has a row too.
    for (const Type& type : module_.types.cells) {
      (*this)[type] = {&type, &type, type.contents,
                       type.is_pointer() ? kPointerBytes : type.width / 8, own_bits(module_, type)};
    }
    const SparseMap forward = forward_pointers(checker.kept);
    for (const Type& type : module_.all_types()) {
      if (forward.find(raw(type.id)) == 0) add_parts(type);
    }
  }

  MemoryTraits& operator[](const Type& type) const { return traits_[module_.index_of(type)]; }

 private:
  SparseMap forward_pointers(Arena& arena) const {
    SparseMap ids(arena);
    if (!module_.uses(Op::TypeForwardPointer)) return ids;
    for (const InstIndex index : module_.section(Section::globals)) {
      const Inst inst = module_.inst(index);
      if (inst.is(Op::TypeForwardPointer)) ids[inst.word(1)] = 1;
    }
    return ids;
  }

  void add_parts(const Type& type) const {
    MemoryTraits& whole = (*this)[type];
    if (type.is_pointer() || type.is(Op::TypeImage, Op::TypeSampledImage)) {
      whole.reached_contents |= (*this)[type.element()].reached_contents;
      if (type.pointee().is(Op::TypePointer)) {
        whole.innermost_pointer = (*this)[type.pointee()].innermost_pointer;
      }
    } else if (type.is_struct()) {
      for (uint32_t index = 0; index < type.count; ++index) add(whole, module_.member(type, index));
      if (module_.any_member_has(type.id, Decoration::BuiltIn)) {
        whole.held &= static_cast<uint16_t>(~MemoryTraits::kUserBool);
      }
    } else if (!type.is(Op::TypeFunction, Op::TypeTensorARM)) {
      add(whole, type.element());
      // QUIRK(bool-long-vector): spirv-val does not look for bools in an OpTypeVectorIdEXT.
      if (type.is(Op::TypeVectorIdEXT) && type.scalar == kBoolBit) {
        whole.held = own_bits(module_, type) | MemoryTraits::kBoolVectorId;
      }
      if (type.is(Op::TypeRuntimeArray)) whole.largest_scalar_bytes = 0;
      if (type.is(Op::TypeArray))
        whole.innermost_element = (*this)[type.element()].innermost_element;
    }
  }

  void add(MemoryTraits& whole, const Type& part_type) const {
    const MemoryTraits& part = (*this)[part_type];
    whole.reached_contents |= part.reached_contents;
    whole.largest_scalar_bytes = std::max(whole.largest_scalar_bytes, part.largest_scalar_bytes);
    whole.held |= part.held;
  }

  const Module& module_;
  Column<TypeIndex, MemoryTraits> traits_;
};

}  // namespace

const MemoryTraits& memory_traits(Checker& checker, const Type& type) {
  return checker.memo<TraitTable>()[type];
}

uint32_t reached_contents(Checker& checker, const Type& type) {
  if (!type.holds(kHoldsPointer | kHoldsImageOrSampler)) return type.contents;
  // Most shaders have plain images and samplers, which are not worth the table.
  const Type& handle = without_outer_array(type);
  const Type& image = handle.is(Op::TypeSampledImage) ? handle.element() : handle;
  if (image.is(Op::TypeImage, Op::TypeSampler)) return type.contents | image.element().contents;
  return memory_traits(checker, type).reached_contents;
}

}  // namespace spvet
