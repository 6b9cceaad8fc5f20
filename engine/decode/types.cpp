#include <algorithm>

#include "engine/base/compiler.h"
#include "engine/base/word_hash.h"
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
  TypeBuilder(Module& module, const Index& found)
      : module_(module),
        landmarks_(found.global_landmarks),
        most_variables_(landmarks_.size() - found.types),
        variables_(module.arena.uninitialized<InstIndex>(2 * most_variables_ + 1).data()),
        others_(module.arena.uninitialized<TypeIndex>(found.types).data()) {
    module.types.cells = module.arena.uninitialized<Type>(found.types + 1);
    module.types[TypeIndex::none] = kNoType;
  }

  void run() {
    if (module_.uses(Op::TypeForwardPointer)) declare_pointers_early();
    InstIndex* variable = variables_;
    InstIndex* inner_variable = variables_ + most_variables_;
    TypeIndex* other = others_;
    TypeIndex index = TypeIndex::none;
    // Read one ahead, so that a mispredicted branch on the opcode is found out at once.
    // NOLINTBEGIN(readability-simplify-subscript-expr)
    Inst following = module_.real_inst(landmarks_.data()[0]);
    for (size_t row = 0; row < landmarks_.size(); ++row) {
      const Inst inst = following;
      following = module_.real_inst(landmarks_.data()[row + 1]);
      if (inst.is(Op::TypePointer, Op::TypeUntypedPointerKHR)) {
        declare_pointer(start(index = next(index), inst), inst);
      } else if (inst.is(Op::Variable, Op::UntypedVariableKHR)) {
        *variable++ = *inner_variable = inst.index;
        const StorageClass storage{inst.data[3]};
        inner_variable +=
            one_if(all_hold(storage != StorageClass::Input, storage != StorageClass::Output));
      } else if (grammar::declares_type(inst.opcode)) {
        declare(start(*other++ = index = next(index), inst), inst);
      }
    }
    // NOLINTEND(readability-simplify-subscript-expr)
    module_.global_variables = {variables_, variable};
    module_.variables_but_interface = {variables_ + most_variables_, inner_variable};
    module_.types_but_pointers = {others_, other};
  }

 private:
  // A struct may hold a pointer that is declared after it, and needs its facts.
  SPVET_COLD void declare_pointers_early() {
    for (Type& type : module_.types.cells) type = kNoType;

    for (const InstIndex landmark : landmarks_) {
      const Inst inst = module_.inst(landmark);
      if (!inst.is(Op::TypePointer, Op::TypeUntypedPointerKHR)) continue;
      declare_pointer(start(TypeIndex{module_.ids[inst.id(1)].row}, inst), inst);
    }
  }

  SPVET_ALWAYS_INLINE Type& start(TypeIndex index, Inst inst) const {
    return module_.types[index] = {.element_type = &kNoType,
                                   .id = Id{inst.data[1]},
                                   .inst = inst.index,
                                   .opcode = inst.opcode};
  }

  SPVET_ALWAYS_INLINE void declare_pointer(Type& type, Inst inst) const {
    type.storage = StorageClass{inst.data[2]};
    type.contents = kHoldsPointer | only_if(type.storage != StorageClass::PhysicalStorageBuffer,
                                            raw(kHoldsLogicalPointer));
    type.element_type = &part(inst, inst.is(Op::TypePointer) ? Id{inst.data[3]} : Id::none);
    module_.pointer_storages.add(type.storage);
    module_.declared_contents |= type.contents;
  }

  SPVET_ALWAYS_INLINE void declare(Type& type, Inst inst) {
    switch (inst.opcode) {
      case Op::TypeVoid:
        note_unique(inst, 0);
        break;
      case Op::TypeBool:
        note_unique(inst, 0);
        make_scalar(type, kBoolBit, 0);
        type.contents = kHoldsBool;
        break;
      case Op::TypeInt:
        note_unique(inst, mix(inst.data[2], inst.data[3]));
        make_scalar(type, inst.word(3) == 0 ? kUnsignedBit : kSignedBit, inst.word(2));
        type.contents = int_contents(type);
        break;
      case Op::TypeFloat:
        note_unique(inst, inst.data[2]);
        make_scalar(type, kFloatBit, inst.word(2));
        if (inst.has(3)) type.encoding = inst.as<FPEncoding>(3);
        type.contents = float_contents(type);
        break;
      case Op::TypeVector:
        note_unique(inst, mix(inst.data[2], inst.data[3]));
        make_composite(type, inst, kVectorBit, 0);
        type.count = inst.word(3);
        break;
      case Op::TypeVectorIdEXT:
        note_unique(inst, mix(inst.data[2], inst.data[3]));
        make_composite(type, inst, kVectorIdBit, kHoldsVectorId);
        type.count = length(type, inst.id(3));
        break;
      case Op::TypeMatrix:
        note_unique(inst, mix(inst.data[2], inst.data[3]));
        make_composite(type, inst, kMatrixBit, kHoldsMatrix);
        type.count = inst.word(3);
        break;
      case Op::TypeCooperativeMatrixKHR:
      case Op::TypeCooperativeMatrixNV:
        note_unique(inst);
        make_composite(type, inst, kCooperativeMatrixBit, kHoldsCooperativeMatrix);
        break;
      case Op::TypeArray:
        make_composite(type, inst, part(inst, inst.id(2)).is_scalar() ? raw(kScalarArrayBit) : 0,
                       kHoldsArray);
        type.count = length(type, inst.id(3));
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
        note_unique(inst);
        type.element_type = &part(inst, inst.id(2));
        list_members(type, inst, 3);
        break;
      case Op::TypeImage:
      case Op::TypeSampledImage:
      case Op::TypeSampler:
        note_unique(inst);
        type.element_type = &part(inst, inst.id(2));
        type.contents = kHoldsImageOrSampler;
        break;
      case Op::TypeAccelerationStructureKHR:
        note_unique(inst);
        type.contents = kHoldsAccelerationStructure;
        break;
      default:
        note_unique(inst);
        if (inst.is(Op::TypeTensorARM)) type.element_type = &part(inst, inst.id(2));
        type.contents = kHoldsOtherOpaque;
    }
    module_.declared_contents |= type.contents;
  }

  // `operands` is any hash of them. Each type sets two bits of one word in a Bloom filter.
  SPVET_ALWAYS_INLINE void note_unique(Inst inst, uint32_t operands) {
    const uint32_t hash = mix(operands, inst.data[0]) * kGoldenRatio;
    uint64_t& word = declared_[hash >> 27];
    const uint64_t bits = uint64_t{1} << (hash >> 21 & 63) | uint64_t{1} << (hash >> 15 & 63);
    module_.may_repeat_types |= (word & bits) == bits;
    word |= bits;
  }

  void note_unique(Inst inst) { note_unique(inst, hash_of(inst.words(2))); }

  // Only an earlier type or a forward pointer, so that nothing but a pointer can close a cycle.
  SPVET_ALWAYS_INLINE const Type& part(Inst inst, Id id) const {
    const IdRecord& record = module_.ids[id];
    if (record.has(kIsType) && record.inst < inst.index) [[likely]] {
      return module_.types[TypeIndex{record.row}];
    }
    const bool is_forward = module_.uses(Op::TypeForwardPointer) && record.inst > inst.index &&
                            record.has(kIsType) &&
                            is_one_of(record.opcode, Op::TypePointer, Op::TypeUntypedPointerKHR);
    return module_.types[TypeIndex{is_forward ? record.row : 0}];
  }

  void list_members(Type& type, Inst inst, uint32_t first) const {
    type.count = inst.size - first;
    type.first_member_word = module_.insts.first_word[inst.index] + first;
  }

  uint32_t length(const Type& of, Id constant) const {
    if (module_.ids[constant].type >= module_.index_of(of)) return 0;  // it is not built yet
    const uint64_t value = module_.fixed_integer(constant).value_or(0);
    return static_cast<uint32_t>(std::min<uint64_t>(value, UINT32_MAX));
  }

  static void make_scalar(Type& type, ScalarBit scalar, uint32_t width) {
    type.scalar = scalar;
    type.shape = kScalarBit;
    type.width = width;
    type.count = 1;
  }

  SPVET_ALWAYS_INLINE void make_composite(Type& type, Inst inst, uint32_t shape,
                                          uint32_t contents) const {
    const Type& element = part(inst, Id{inst.data[2]});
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
    uint32_t contents = 0;
    uint32_t depth = 0;
    for (uint32_t word = 2; word < inst.size; ++word) {
      const Type& member = part(inst, Id{inst.data[word]});
      contents |= member.contents;
      if (member.is(Op::Nop, Op::TypeVoid, Op::TypeFunction)) contents |= kHoldsNoValue;
      depth = std::max(depth, member.struct_depth);
    }
    type.contents =
        contents | kHoldsStruct | only_if((contents & kHoldsStruct) != 0, raw(kHoldsInnerStruct));
    type.struct_depth = depth + 1;
  }

  Module& module_;
  std::span<const InstIndex> landmarks_;
  size_t most_variables_;
  InstIndex* variables_;  // with room for both lists
  TypeIndex* others_;

  uint64_t declared_[32] = {};
};

}  // namespace

void build_types(Module& module, const Index& found) { TypeBuilder(module, found).run(); }

}  // namespace spvet::decoding
