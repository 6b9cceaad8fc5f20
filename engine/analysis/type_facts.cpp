#include "engine/analysis/type_facts.h"

#include <algorithm>

#include "engine/analysis/declarations.h"
#include "engine/analysis/layout_measures.h"

namespace spvet {
namespace {

uint16_t held_by_itself(const Type& type) {
  using enum TypeFacts::Held;
  if (type.is(Op::TypeBool)) return kUserBool | kPlainBool;
  if (type.is(Op::TypeFloat) && type.width < 8) return kSubByteFloat;
  if (type.is_vector() && type.count == 0) return kSpecSizedVector;
  if (type.is_vector() && type.count > 4) return kLongVector;
  if (type.is(Op::TypeArray) && type.count == 0) return kSpecSizedArray;
  if (!is_logical_pointer(type)) return 0;
  if (type.storage == StorageClass::StorageBuffer) return kStorageBufferPointer;
  return type.storage == StorageClass::Workgroup ? kWorkgroupPointer : kOtherLogicalPointer;
}

uint8_t opaque_by_itself(const Type& type) {
  using enum Op;
  if (type.is(TypeImage, TypeSampler)) return TypeFacts::kImageOrSampler;
  if (type.is(TypeSampledImage)) return TypeFacts::kSampledImage;
  if (type.is(TypeAccelerationStructureKHR, TypeTensorARM, TypeBufferEXT)) {
    return TypeFacts::kOtherDescriptor;
  }
  if (type.is(TypeRayQueryKHR, TypeHitObjectNV, TypeHitObjectEXT)) return TypeFacts::kRayState;
  const bool is_kernel_object = type.is(TypeOpaque, TypeEvent, TypeDeviceEvent, TypeReserveId,
                                        TypeQueue, TypePipe, TypePipeStorage, TypeNamedBarrier);
  return only_if<uint8_t>(is_kernel_object, TypeFacts::kKernelObject);
}

class TypeFactFinder {
 public:
  TypeFactFinder(const Module& module, Arena& arena)
      : module_(module),
        rows_{arena.uninitialized<TypeFacts>(module.types.cells.size())},
        is_forward_{arena.zeroed<bool>(module.types.cells.size())} {}

  Column<TypeIndex, TypeFacts> run() const {
    // First what needs no parts, since a struct may precede a pointer that it holds. The sentinel
    // has a row too.
    for (const Type& type : module_.types.cells) {
      of(type) = {
          .innermost = &type,
          .innermost_sized = &type,
          .innermost_pointer = &type,
          .reached_contents = type.contents,
          .largest_scalar_bytes = type.is_pointer() ? layout::kPointerBytes : type.width / 8,
          .held = held_by_itself(type),
          .opaque = opaque_by_itself(type)};
    }
    if (module_.uses(Op::TypeForwardPointer)) mark_forward_pointers();
    for (const Type& type : module_.all_types()) {
      if (type.is_struct()) {
        add_members(type);
      } else if (type.is_array()) {
        add_element(type);
      } else {
        add_other_part(type);
      }
    }
    return rows_;
  }

 private:
  TypeFacts& of(const Type& type) const { return rows_[module_.index_of(type)]; }

  void mark_forward_pointers() const {
    for (const InstIndex index : module_.section(Section::globals)) {
      if (module_.insts.opcode[index] != Op::TypeForwardPointer) continue;
      is_forward_[module_.index_of(module_.type(module_.inst(index).id(1)))] = true;
    }
  }

  void add_value(TypeFacts& whole, const Type& part) const {
    whole.reached_contents |= of(part).reached_contents;
    whole.largest_scalar_bytes =
        std::max(whole.largest_scalar_bytes, of(part).largest_scalar_bytes);
    whole.held |= of(part).held;
  }

  void add_aggregated(TypeFacts& whole, const Type& part) const {
    add_value(whole, part);
    whole.opaque |= of(part).opaque;
    whole.holds_descriptor |= of(part).holds_descriptor;
    if (whole.nested_block == Id::none) whole.block = whole.nested_block = of(part).block;
  }

  void add_members(const Type& type) const {
    TypeFacts& whole = of(type);
    for (uint32_t index = 0; index < type.count; ++index) {
      const Type& member = module_.member(type, index);
      add_aggregated(whole, member);
      whole.block_kinds |= of(member).block_kinds;
    }
    for (const Decoration kind : {Decoration::Block, Decoration::BufferBlock}) {
      if (!module_.has_decoration(type.id, kind)) continue;
      whole.block = type.id;
      whole.block_kinds |= static_cast<uint8_t>(DecorationTable::filter_bit(kind));
    }
    if (module_.any_member_has(type.id, Decoration::BuiltIn)) {
      whole.held &= static_cast<uint16_t>(~TypeFacts::kUserBool);
    }
  }

  void add_element(const Type& array) const {
    TypeFacts& whole = of(array);
    add_aggregated(whole, array.element());
    whole.innermost = of(array.element()).innermost;
    if (array.is(Op::TypeArray)) {
      whole.innermost_sized = of(array.element()).innermost_sized;
    } else {
      whole.largest_scalar_bytes = 0;
    }
  }

  void add_other_part(const Type& type) const {
    TypeFacts& whole = of(type);
    const TypeFacts& part = of(type.element());
    whole.holds_descriptor =
        part.holds_descriptor || type.is(Op::TypeImage, Op::TypeSampler, Op::TypeBufferEXT,
                                         Op::TypeAccelerationStructureKHR, Op::TypeTensorARM);
    if (is_forward_[module_.index_of(type)]) return;
    if (type.is_pointer() || type.is(Op::TypeImage, Op::TypeSampledImage)) {
      whole.reached_contents |= part.reached_contents;
      if (type.is_pointer()) whole.opaque = part.opaque;
      if (type.pointee().is(Op::TypePointer)) whole.innermost_pointer = part.innermost_pointer;
    } else if (!type.is(Op::TypeFunction, Op::TypeTensorARM)) {
      add_value(whole, type.element());
      // QUIRK(bool-long-vector): spirv-val does not look for bools in an OpTypeVectorIdEXT.
      if (type.is(Op::TypeVectorIdEXT) && type.scalar == kBoolBit) {
        whole.held = held_by_itself(type) | TypeFacts::kBoolVectorId;
      }
    }
  }

  const Module& module_;
  Column<TypeIndex, TypeFacts> rows_;
  Column<TypeIndex, bool> is_forward_;
};

}  // namespace

Column<TypeIndex, TypeFacts> find_type_facts(const Module& module, Arena& arena) {
  return TypeFactFinder(module, arena).run();
}

}  // namespace spvet
