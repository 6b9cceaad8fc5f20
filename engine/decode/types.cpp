#include <algorithm>

#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

uint32_t float_contents(const Type& type) {
  switch (type.encoding) {
    case FPEncoding::BFloat16KHR:
      return kHoldsBFloat16;
    case FPEncoding::Float8E4M3EXT:
    case FPEncoding::Float8E5M2EXT:
      return kHoldsFloat8;
    default:
      if (type.encoding != Type::kIeee754) return kHoldsMicroscaling;
      if (type.width == 16) return kHoldsFloat16;
      return type.width == 64 ? kHolds64Bit : 0U;
  }
}

uint32_t int_contents(const Type& type) {
  if (type.width == 8) return kHoldsInt8;
  if (type.width == 16) return kHoldsInt16;
  return type.width == 64 ? kHolds64Bit : 0U;
}

class TypeBuilder {
 public:
  explicit TypeBuilder(Module& module) : module_(module) {}

  void declare_pointer(Inst inst) {
    Type& type = module_.types[start(inst)];
    type.storage = StorageClass{inst.data[2]};
    type.contents = kHoldsPointer | only_if(type.storage != StorageClass::PhysicalStorageBuffer,
                                            raw(kHoldsLogicalPointer));
    type.element_type = &part(inst, 3);
    module_.pointer_storages.add(type.storage);
    module_.declared_contents |= type.contents;
  }

  TypeIndex declare(Inst inst) {
    const TypeIndex index = start(inst);
    Type& type = module_.types[index];
    switch (inst.opcode) {
      case Op::TypeVoid:
        break;
      case Op::TypeBool:
        make_scalar(type, kBoolBit, 0);
        type.contents = kHoldsBool;
        break;
      case Op::TypeInt:
        make_scalar(type, inst.word(3) == 0 ? kUnsignedBit : kSignedBit, inst.word(2));
        type.contents = int_contents(type);
        break;
      case Op::TypeFloat:
        make_scalar(type, kFloatBit, inst.word(2));
        if (inst.has(3)) type.encoding = inst.as<FPEncoding>(3);
        type.contents = float_contents(type);
        break;
      case Op::TypeVector:
        make_composite(type, inst, kVectorBit, 0);
        type.count = inst.word(3);
        break;
      case Op::TypeVectorIdEXT:
        make_composite(type, inst, kVectorIdBit, kHoldsVectorId);
        type.count = length(inst.id(3));
        break;
      case Op::TypeMatrix:
        make_composite(type, inst, kMatrixBit, kHoldsMatrix);
        type.count = inst.word(3);
        break;
      case Op::TypeCooperativeMatrixKHR:
      case Op::TypeCooperativeMatrixNV:
        make_composite(type, inst, kCooperativeMatrixBit, kHoldsCooperativeMatrix);
        break;
      case Op::TypeArray:
        make_composite(type, inst, part(inst, 2).is_scalar() ? raw(kScalarArrayBit) : 0,
                       kHoldsArray);
        type.count = length(inst.id(3));
        break;
      case Op::TypeRuntimeArray:
        make_composite(type, inst, 0, kHoldsRuntimeArray);
        break;
      case Op::TypeNodePayloadArrayAMDX:
        make_composite(type, inst, 0, 0);
        break;
      case Op::TypeStruct:
        make_struct(type, inst);
        break;
      case Op::TypeFunction:
        type.element_type = &part(inst, 2);
        list_members(type, inst, 3);
        break;
      case Op::TypeImage:
      case Op::TypeSampledImage:
      case Op::TypeSampler:
        type.element_type = &part(inst, 2);
        type.contents = kHoldsImageOrSampler;
        break;
      case Op::TypeAccelerationStructureKHR:
        type.contents = kHoldsAccelerationStructure;
        break;
      default:
        if (inst.is(Op::TypeTensorARM)) type.element_type = &part(inst, 2);
        type.contents = kHoldsOtherOpaque;
    }
    module_.declared_contents |= type.contents;
    return index;
  }

 private:
  [[gnu::always_inline]] TypeIndex start(Inst inst) {
    const Id id{inst.data[1]};
    const TypeIndex index{module_.ids[id].row};
    Type& type = module_.types[index];
    type.id = id;
    type.inst = inst.index;
    type.opcode = inst.opcode;
    return index;
  }

  // Only an earlier type or another pointer, so that nothing but a pointer can close a cycle.
  [[gnu::always_inline]] const Type& part(Inst inst, uint32_t word) const {
    const IdRecord& record = module_.ids[inst.id(word)];
    const bool is_known = record.inst < inst.index ||
                          (record.inst > inst.index &&
                           is_one_of(record.opcode, Op::TypePointer, Op::TypeUntypedPointerKHR));
    return module_.types[TypeIndex{is_known && record.has(kIsType) ? record.row : 0}];
  }

  void list_members(Type& type, Inst inst, uint32_t first) const {
    type.count = inst.size - first;
    type.first_member_word = module_.insts.first_word[inst.index] + first;
  }

  uint32_t length(Id constant) const {
    const uint64_t value = module_.constant_value(constant).value_or(0);
    return static_cast<uint32_t>(std::min<uint64_t>(value, UINT32_MAX));
  }

  static void make_scalar(Type& type, ScalarBit scalar, uint32_t width) {
    type.scalar = scalar;
    type.shape = kScalarBit;
    type.width = width;
    type.count = 1;
  }

  [[gnu::always_inline]] void make_composite(Type& type, Inst inst, uint32_t shape,
                                             uint32_t contents) const {
    const Type& element = part(inst, 2);
    type.element_type = &element;
    type.contents = element.contents | contents;
    if (shape == 0) return;
    type.shape = static_cast<uint8_t>(shape);
    type.scalar = element.scalar;
    type.width = element.width;
    type.encoding = element.encoding;
  }

  void make_struct(Type& type, Inst inst) const {
    list_members(type, inst, 2);
    type.contents = kHoldsStruct;
    for (uint32_t word = 2; word < inst.size; ++word) {
      const Type& member = part(inst, word);
      type.contents |= member.contents;
      type.struct_depth = std::max(type.struct_depth, member.struct_depth);
    }
    ++type.struct_depth;
  }

  Module& module_;
};

}  // namespace

void build_types(Module& module, const Index& found) {
  module.types.cells = module.arena.filled(found.types + 1, kNoType);
  TypeBuilder builder(module);
  // A struct may hold a pointer that is declared after it, and needs its facts.
  for (const InstIndex index : found.pointer_types) builder.declare_pointer(module.inst(index));
  const std::span<TypeIndex> others =
      module.arena.uninitialized<TypeIndex>(found.other_types.size());
  for (size_t row = 0; row < others.size(); ++row) {
    others[row] = builder.declare(module.inst(found.other_types[row]));
  }
  module.types_but_pointers = others;
}

}  // namespace spvet::decoding
