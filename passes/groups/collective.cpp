// Operations that a whole workgroup or subgroup executes together, as kernels have them.
#include "passes/framework/checker.h"

#include "passes/groups/collective.rules.inc"

namespace spvet {
namespace {

void check_copy_pointers(Checker& checker, Inst inst) {
  using enum StorageClass;
  const Type& destination = checker.type_of(inst, 4);
  const Type& source = checker.type_of(inst, 5);
  if (!kNumeric.matches(destination.pointee())) {
    checker.wrong_operand(inst, 4, "a pointer to an integer or float scalar or vector");
    return;
  }
  if (source.pointee() != destination.pointee()) {
    checker.wrong_operand(inst, 5, "a pointer to the same type as Destination");
    return;
  }
  if ((destination.storage == Workgroup && source.storage == CrossWorkgroup) ||
      (destination.storage == CrossWorkgroup && source.storage == Workgroup)) {
    return;
  }
  checker.report(rule::async_copy_storage_classes, inst, source.storage, destination.storage);
}

}  // namespace

void check_group_async_copy(Checker& checker, Inst inst) {
  checker.expect_result(inst, type_class(Op::TypeEvent));
  check_copy_pointers(checker, inst);
  const bool is_wide = checker.module.addressing_model == AddressingModel::Physical64;
  const TypeClass size = kInt.scalar().bits(is_wide ? 64 : 32);
  checker.expect_operand(inst, 6, size);
  checker.expect_operand(inst, 7, size);
  checker.expect_operand(inst, 8, type_class(Op::TypeEvent));
}

void check_group_wait_events(Checker& checker, Inst inst) {
  checker.expect_operand(inst, 2, kInt32Scalar);
  if (!checker.type_of(inst, 3).pointee().is(Op::TypeEvent)) {
    checker.wrong_operand(inst, 3, "a pointer to an event");
  }
}

}  // namespace spvet
