// OpRawAccessChainNV.
#include "passes/common/pointers.h"
#include "passes/framework/checker.h"

#include "passes/memory/raw_chains.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t kStride = 4;

void check_robustness(Checker& checker, Inst inst) {
  const bool per_component =
      has_bit(inst.word(7), RawAccessChainOperands::RobustnessPerComponentNV);
  const bool per_element = has_bit(inst.word(7), RawAccessChainOperands::RobustnessPerElementNV);
  if (per_component && per_element) {
    checker.report(rule::raw_chain_robustness, inst, "both per component and per element");
  } else if (per_element && checker.module.fixed_integer(inst.id(kStride)) == 0U) {
    checker.report(rule::raw_chain_robustness, inst, "per element, but its stride is 0");
  } else if ((per_component || per_element) &&
             checker.result_type(inst).storage == StorageClass::PhysicalStorageBuffer) {
    checker.report(rule::raw_chain_robustness, inst, "on a physical pointer, which has no bounds");
  }
}

}  // namespace

void check_raw_chain(Checker& checker, Inst inst) {
  using enum StorageClass;
  if (!checker.expect_result(inst, type_class(Op::TypePointer))) return;
  const Type& result = checker.result_type(inst);
  if (!is_one_of(result.storage, StorageBuffer, PhysicalStorageBuffer, Uniform)) {
    checker.report(rule::pointer_storage_class, inst, inst.id(2), result.storage, inst.opcode,
                   "StorageBuffer, PhysicalStorageBuffer or Uniform");
  }
  if (result.pointee().is(Op::TypeArray, Op::TypeMatrix, Op::TypeStruct)) {
    checker.wrong_result(inst, "a pointer to a scalar or a vector");
  }
  if (checker.expect_definition(inst, kStride, Op::Constant)) {
    checker.expect_operand(inst, kStride, kInt.scalar());
  }
  checker.expect_operand(inst, 5, kInt32Scalar);
  checker.expect_operand(inst, 6, kInt32Scalar);
  check_robustness(checker, inst);
}

}  // namespace spvet
