// The checks that declarations.cpp runs on a module's built-ins.
#pragma once

#include "passes/common/builtin_table.h"
#include "passes/framework/checker.h"

#include "passes/builtins/declarations.rules.inc"
#include "passes/builtins/uses.rules.inc"

namespace spvet {

// A variable, constant or block of built-ins, in one storage class or before it has any.
struct BuiltInHolder {
  Id target;
  StorageClass storage;
  Stages forbidden;  // the stages that must not use it
};

// Through this definition, a stage of the module could use a holder that it must not.
struct Suspect {
  InstIndex definition;
  BuiltInHolder* holder;
};

inline const Type& type_of_builtin(const Module& module, const Decorated& decorated) {
  if (decorated.is_member()) return module.member(module.type(decorated.target), decorated.member);
  const Type& type = module.type_of(decorated.target);
  return type.is_pointer() ? type.pointee() : type;
}

// Calls `visit(decorated, row)` for the built-ins of a struct's members, or else of the id itself.
template <class Visit>
void for_each_builtin(const Module& module, Id target, Visit visit) {
  const bool is_struct = module.opcode_of(target) == Op::TypeStruct;
  for (const Decorated& decorated :
       is_struct ? module.member_decorations(target) : module.decorations(target)) {
    if (decorated.kind != Decoration::BuiltIn) continue;
    if (const BuiltInRow* row = find_builtin_row(BuiltIn{decorated.value})) visit(decorated, *row);
  }
}

Stages stages_with_other_type(const Module& module, const Decorated& decorated,
                              const BuiltInRow& row);

// Whatever its storage class, and in one.
Stages stages_forbidding(const Module& module, const Decorated& decorated, const BuiltInRow& row);
inline StageBan direction_ban(const BuiltInRow& row, StorageClass storage) {
  if (storage == StorageClass::Input) return row.as_input;
  return storage == StorageClass::Output ? row.as_output : StageBan{};
}

void check_builtin_uses(Checker& checker, std::span<const Suspect> suspects);
// For the per-primitive built-ins whose types could be right only in MeshEXT.
void check_types_outside_meshes(Checker& checker, std::span<const Decorated> mistyped);
// For the variables and structs that have FragDepth.
void check_depth_replacing(Checker& checker, std::span<const Id> targets);
void check_mesh_builtins(Checker& checker);

// Strict rules only.
void check_kernel_builtin(Checker& checker, const Decorated& decorated);
void check_builtin_accesses(Checker& checker);

}  // namespace spvet
