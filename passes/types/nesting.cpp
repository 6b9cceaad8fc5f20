#include "passes/types/nesting.h"

#include "engine/analysis/declarations.h"

namespace spvet {
namespace {

constexpr uint8_t kDeclaredForward = 128;

struct Nesting {
  explicit Nesting(Checker& checker)
      : module(checker.module), bits{checker.kept.zeroed<uint8_t>(module.types.cells.size())} {
    if (module.uses(Op::TypeForwardPointer)) mark_forward_pointers();
    for (const Type& type : module.all_types()) {
      if (type.exists()) bits[module.index_of(type)] |= static_cast<uint8_t>(compute(type));
    }
  }

  void mark_forward_pointers() {
    for (const InstIndex index : module.section(Section::globals)) {
      if (module.insts.opcode[index] != Op::TypeForwardPointer) continue;
      bits[module.index_of(module.type(module.inst(index).id(1)))] = kDeclaredForward;
    }
  }

  uint32_t of(const Type& type) const {
    return bits[module.index_of(type)] & ~uint32_t{kDeclaredForward};
  }

  uint32_t of_struct(const Type& type) const {
    uint32_t found = is_block_struct(module, type) ? raw(kNestsBlock) : 0;
    for (const uint32_t member : module.inst(type.inst).words(2))
      found |= of(module.type(Id{member}));
    return found;
  }

  uint32_t compute(const Type& type) const {
    switch (type.opcode) {
      using enum Op;
      case TypeStruct:
        return of_struct(type);
      case TypeArray:
      case TypeRuntimeArray:
        return of(type.element());
      case TypePointer:
        return bits[module.index_of(type)] == kDeclaredForward
                   ? 0
                   : of(type.element()) & ~uint32_t{kNestsBlock};
      case TypeImage:
      case TypeSampler:
        return kNestsImageOrSampler;
      case TypeSampledImage:
        return kNestsSampledImage;
      case TypeOpaque:
      case TypeEvent:
      case TypeDeviceEvent:
      case TypeReserveId:
      case TypeQueue:
      case TypePipe:
      case TypePipeStorage:
      case TypeNamedBarrier:
        return kNestsKernelObject;
      case TypeAccelerationStructureKHR:
      case TypeTensorARM:
      case TypeBufferEXT:
        return kNestsOtherDescriptor;
      case TypeRayQueryKHR:
      case TypeHitObjectNV:
      case TypeHitObjectEXT:
        return kNestsRayState;
      default:
        return 0;
    }
  }

  const Module& module;
  Column<TypeIndex, uint8_t> bits;
};

}  // namespace

uint32_t nested_in(Checker& checker, const Type& type) { return checker.memo<Nesting>().of(type); }

}  // namespace spvet
