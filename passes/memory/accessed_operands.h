// Which operand names the memory that an instruction reaches: a pointer, an image or a tensor.
#pragma once

#include <cstdint>

#include "engine/module/module.h"

namespace spvet {

// The word of the operand that is written through, or 0.
constexpr uint32_t written_word(Op opcode) {
  switch (opcode) {
    using enum Op;
    case Store:
    case CopyMemory:
    case CopyMemorySized:
    case ImageWrite:
    case AtomicStore:
    case AtomicFlagClear:
    case CooperativeMatrixStoreKHR:
    case CooperativeMatrixStoreNV:
    case CooperativeMatrixStoreTensorNV:
    case CooperativeVectorStoreNV:
    case CooperativeVectorOuterProductAccumulateNV:
    case CooperativeVectorReduceSumAccumulateNV:
    case PredicatedStoreINTEL:
    case TensorWriteARM:
      return 1;
    case AtomicFlagTestAndSet:
    case AtomicFAddEXT:
    case AtomicFMinEXT:
    case AtomicFMaxEXT:
      return 3;
    default:
      return opcode >= AtomicExchange && opcode <= AtomicXor ? 3 : 0;
  }
}

// The same, with the extended instructions that store a second result.
inline uint32_t written_word(const Module& module, Inst inst) {
  if (!inst.is(Op::ExtInst)) return written_word(inst.opcode);
  return is_one_of(inst.as<GlslStd450>(4), GlslStd450::Modf, GlslStd450::Frexp) &&
                 module.instruction_set(inst) == InstructionSet::GlslStd450
             ? 6
             : 0;
}

// The word of the operand that is only read through or asked about, or 0.
constexpr uint32_t read_word(Op opcode) {
  switch (opcode) {
    using enum Op;
    case CopyMemory:
    case CopyMemorySized:
      return 2;
    case Load:
    case AtomicLoad:
    case ArrayLength:
    case ImageSparseRead:
    case ImageGatherQCOM:
    case ImageSampleFootprintNV:
    case CooperativeMatrixLoadKHR:
    case CooperativeMatrixLoadNV:
    case CooperativeMatrixLoadTensorNV:
    case CooperativeVectorLoadNV:
      return 3;
    case UntypedArrayLengthKHR:
      return 4;
    default:
      return (opcode >= ImageSampleImplicitLod && opcode <= ImageRead) ||
                     (opcode >= ImageQueryFormat && opcode <= ImageQuerySamples) ||
                     (opcode >= ImageSparseSampleImplicitLod && opcode <= ImageSparseDrefGather)
                 ? 3
                 : 0;
  }
}

}  // namespace spvet
