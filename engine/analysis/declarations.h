// Questions about types and variables that need no table.
#pragma once

#include "engine/module/module.h"

namespace spvet {

inline const Type& without_outer_array(const Type& type) {
  return type.is_array() ? type.element() : type;
}

// Whatever the type, since a decoration may be misplaced.
inline bool is_block(const Module& module, const Type& type) {
  return module.has_decoration(type.id, Decoration::Block) ||
         module.has_decoration(type.id, Decoration::BufferBlock);
}

inline bool is_block_struct(const Module& module, const Type& type) {
  return type.is_struct() && is_block(module, type);
}

inline bool is_logical_pointer(const Type& type) {
  return type.holds(kHoldsLogicalPointer) && type.is_pointer();
}

// The Contents that a shader may keep in memory but not compute with.
inline uint32_t storage_only_contents(const Module& module) {
  if (!module.has(Capability::Shader)) return 0;
  return (module.has(Capability::Int8) ? 0U : kHoldsInt8) |
         (module.has(Capability::Int16) ? 0U : kHoldsInt16) |
         (module.has(Capability::Float16) ? 0U : kHoldsFloat16);
}

inline bool is_variable_declaration(Op opcode) {
  return is_one_of(opcode, Op::Variable, Op::UntypedVariableKHR);
}

// What a variable, typed or untyped, or another typed pointer points to.
inline const Type& data_type(const Module& module, Inst pointer) {
  return pointer.is(Op::UntypedVariableKHR) ? module.type(pointer.id(4))
                                            : module.result_type(pointer).pointee();
}

// The same, but no type for anything but a variable.
inline const Type& variable_data_type(const Module& module, Inst inst) {
  return is_variable_declaration(inst.opcode) ? data_type(module, inst) : kNoType;
}

// Whether an instruction applies the decoration to its target without a group.
inline bool is_direct(const Module& module, const Decorated& decorated) {
  return module.inst(decorated.inst).id(1) == decorated.target;
}

inline bool is_descriptor_heap(const Module& module, Inst variable) {
  if (!variable.is(Op::UntypedVariableKHR)) return false;
  const Decorated* built_in = module.find_decoration(variable.id(2), Decoration::BuiltIn);
  return built_in != nullptr &&
         is_one_of(BuiltIn{built_in->value}, BuiltIn::SamplerHeapEXT, BuiltIn::ResourceHeapEXT);
}

}  // namespace spvet
