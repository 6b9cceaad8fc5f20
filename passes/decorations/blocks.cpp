// Decorations of struct and array types.
#include "passes/decorations/traits.h"
#include "passes/framework/checker.h"

#include "passes/decorations/blocks.rules.inc"

namespace spvet::decorations {

void check_block(Checker& checker, const Decorated& decorated) {
  if (checker.module.opcode_of(decorated.target) != Op::TypeStruct) {
    wrong_target(checker, decorated, kStructs.phrase);
  }
}

void check_array_stride(Checker& checker, const Decorated& decorated) {
  const Type& type = checker.module.type(decorated.target);
  if (!is_block_struct(checker.module, type.element())) return;
  if (type.is_array()) {
    checker.report(rule::block_array_stride, type.inst, type.id, decorated.kind, type.element().id);
  } else if (type.storage != StorageClass::PhysicalStorageBuffer &&
             checker.wants(Group::pedantic)) {
    checker.report(rule::block_pointer_stride, decorated.inst, type.id, type.element().id);
  }
}

void check_glsl_packing(Checker& checker, const Decorated& decorated) {
  if (!checker.vulkan() || !is_direct(checker.module, decorated)) return;
  checker.report(rule::decoration_not_allowed, decorated.inst,
                 vuid::StandaloneSpirv_GLSLShared_04669, decorated.target, decorated.kind);
}

void check_utf_encoded(Checker& checker, const Decorated& decorated) {
  const Type& element = checker.module.type(decorated.target).element();
  if (decorated.is_member() || kInt.scalar().bits(8).matches(element)) return;
  misplaced(checker, decorated, traits_of(decorated.kind).targets.phrase);
}

void check_on_matrix(Checker& checker, const Decorated& decorated) {
  const Module& module = checker.module;
  const Type& member = module.member(module.type(decorated.target), decorated.member);
  if (!member.exists() || checker.facts.types.innermost(member).is_matrix()) return;
  meaningless(checker, decorated, "members that are matrices or arrays of them");
}

void check_offset_target(Checker& checker, const Decorated& decorated) {
  if (decorated.is_member()) return;
  // Transform feedback and OpenGL's atomic counters put offsets on variables.
  if (checker.module.opcode_of(decorated.target) == Op::Variable) return;
  meaningless(checker, decorated, kVariablesOrMembers.phrase);
}

}  // namespace spvet::decorations
