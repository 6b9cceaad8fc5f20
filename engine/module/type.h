// What is known about a type. Types form a DAG, so each fact is computed once, at the declaration.
#pragma once

#include <cstdint>

#include "engine/base/branchless.h"
#include "engine/module/inst.h"

namespace spvet {

// The scalar that a type is, or is made of.
enum ScalarBit : uint8_t {
  kBoolBit = 1,
  kUnsignedBit = 2,
  kSignedBit = 4,
  kFloatBit = 8,
  kIntBits = kUnsignedBit | kSignedBit,
};

// How a type is made of scalars.
enum ShapeBit : uint8_t {
  kScalarBit = 1,
  kVectorBit = 2,    // OpTypeVector
  kVectorIdBit = 4,  // OpTypeVectorIdEXT, which is also OpTypeCooperativeVectorNV
  kMatrixBit = 8,
  kCooperativeMatrixBit = 16,
  kScalarArrayBit = 32,  // an OpTypeArray of scalars
  kVectorBits = kVectorBit | kVectorIdBit,
};

// What a type is, or holds by value at any depth. Pointers are not followed.
enum Contents : uint32_t {
  kHoldsBool = 1U << 0,
  kHoldsInt8 = 1U << 1,
  kHoldsInt16 = 1U << 2,
  kHoldsFloat16 = 1U << 3,  // IEEE 754 only
  kHoldsBFloat16 = 1U << 4,
  kHoldsFloat8 = 1U << 5,        // E4M3 or E5M2
  kHoldsMicroscaling = 1U << 6,  // any other encoding
  kHolds64Bit = 1U << 7,
  kHoldsMatrix = 1U << 8,
  kHoldsArray = 1U << 9,
  kHoldsRuntimeArray = 1U << 10,
  kHoldsStruct = 1U << 11,
  kHoldsPointer = 1U << 12,         // typed or untyped
  kHoldsLogicalPointer = 1U << 13,  // a pointer outside PhysicalStorageBuffer
  kHoldsImageOrSampler = 1U << 14,  // an image, sampler or sampled image
  kHoldsAccelerationStructure = 1U << 15,
  kHoldsCooperativeMatrix = 1U << 16,
  kHoldsVectorId = 1U << 17,
  kHoldsOtherOpaque = 1U << 18,
  kHoldsInnerStruct = 1U << 19,  // a struct inside another
  kHoldsNoValue = 1U << 20,      // a member that is void, a function or no type
  kHoldsSmallScalar = kHoldsInt8 | kHoldsInt16 | kHoldsFloat16,
};

// Storage classes, a bit each. Those of extensions may share one.
class StorageFilter {
 public:
  constexpr void add(StorageClass storage) { bits_ |= bit(storage); }
  constexpr void add_if(bool wanted, StorageClass storage) {
    bits_ |= only_if(wanted, bit(storage));
  }
  constexpr bool may_have(StorageClass storage) const { return (bits_ & bit(storage)) != 0; }
  constexpr bool may_share(StorageFilter other) const { return (bits_ & other.bits_) != 0; }

 private:
  static constexpr uint64_t bit(StorageClass storage) {
    return uint64_t{1} << (raw(storage) < 16 ? raw(storage) : 16 + raw(storage) % 48);
  }

  uint64_t bits_ = 0;
};

// A type that is undefined, or is no type, reads as `kNoType`, which fails every predicate.
struct Type {
  static constexpr FPEncoding kIeee754{~0U};
  static constexpr StorageClass kNoStorage{~0U};

  // Never null: the component, column, element, pointee, sampled type, image or return type.
  const Type* element_type;
  Id id = Id::none;
  InstIndex inst = InstIndex::none;
  Op opcode = Op::Nop;
  uint8_t scalar = 0;              // a ScalarBit
  uint8_t shape = 0;               // a ShapeBit
  uint32_t width = 0;              // of the scalar, in bits; 0 for bool
  FPEncoding encoding = kIeee754;  // of the scalar
  // Components (1 for a scalar), columns, elements, members or parameters. 0 while it is left to
  // specialization. An array's length is capped at the largest 32-bit number.
  uint32_t count = 0;
  StorageClass storage = kNoStorage;  // of a pointer
  uint32_t contents = 0;              // of Contents
  uint32_t struct_depth = 0;
  uint32_t first_member_word = 0;  // in the module; also of a first parameter

  bool operator==(const Type& other) const { return id == other.id; }
  bool exists() const { return id != Id::none; }
  const Type& element() const { return *element_type; }
  bool holds(uint32_t any_of_contents) const { return (contents & any_of_contents) != 0; }

  template <class... Ops>
  bool is(Ops... opcodes) const {
    return is_one_of(opcode, opcodes...);
  }

  bool is_void() const { return is(Op::TypeVoid); }
  bool is_scalar() const { return shape == kScalarBit; }
  bool is_vector() const { return (shape & kVectorBits) != 0; }
  bool is_matrix() const { return shape == kMatrixBit; }
  bool is_cooperative_matrix() const { return shape == kCooperativeMatrixBit; }
  bool is_array() const { return is(Op::TypeArray, Op::TypeRuntimeArray); }
  bool is_struct() const { return is(Op::TypeStruct); }
  bool is_pointer() const { return is(Op::TypePointer, Op::TypeUntypedPointerKHR); }

  // The scalar of a scalar, vector, matrix or cooperative matrix.
  const Type& component() const;
  // What a typed pointer points to.
  const Type& pointee() const;
};

inline constexpr Type kNoType{.element_type = &kNoType};

inline const Type& Type::component() const {
  if (is_scalar()) return *this;
  if (is_matrix()) return element().element();
  return is_vector() || is_cooperative_matrix() ? element() : kNoType;
}

inline const Type& Type::pointee() const { return is(Op::TypePointer) ? element() : kNoType; }

}  // namespace spvet
