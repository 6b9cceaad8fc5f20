// The operands that loads, stores and atomics share.
#pragma once

#include "engine/module/module.h"

namespace spvet {

// Of those that shaders may use.
constexpr bool is_shader_atomic(Op opcode) {
  return (opcode >= Op::AtomicLoad && opcode <= Op::AtomicXor) ||
         is_one_of(opcode, Op::AtomicFAddEXT, Op::AtomicFMinEXT, Op::AtomicFMaxEXT);
}

struct AccessOperands {
  Id pointer;
  const Type& value;
};

// Of an atomic, an OpLoad or an OpStore.
inline AccessOperands access_operands(const Module& module, Inst inst) {
  if (inst.is(Op::Store)) return {inst.id(1), module.type_of(inst.id(2))};
  if (inst.is(Op::AtomicStore)) return {inst.id(1), module.type_of(inst.id(4))};
  return {inst.id(3), module.result_type(inst)};
}

}  // namespace spvet
