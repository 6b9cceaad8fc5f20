// Instructions that ask about pointers without accessing memory.
#include "passes/common/pointers.h"

#include "passes/memory/queries.rules.inc"

namespace spvet {
namespace {

void check_compared_storage(Checker& checker, Inst inst, StorageClass storage) {
  using enum StorageClass;
  const auto refuse = [&](const char* wanted) {
    checker.report(rule::pointer_storage_class, inst, inst.id(3), storage, inst.opcode, wanted);
  };
  if (checker.module.addressing_model != AddressingModel::Logical) {
    if (storage == PhysicalStorageBuffer) {
      refuse("any other storage class");
    } else if (checker.module.addressing_model == AddressingModel::PhysicalStorageBuffer64 &&
               checker.options.relax_logical_pointer) {
      checker.expect_capability(inst, Capability::VariablePointersStorageBuffer,
                                "comparing logical pointers");
    }
  } else if (storage == Workgroup) {
    checker.expect_capability(inst, Capability::VariablePointers, "comparing Workgroup pointers");
  } else if (storage == StorageBuffer) {
    checker.expect_capability(inst, Capability::VariablePointersStorageBuffer,
                              "comparing StorageBuffer pointers");
  } else {
    refuse("StorageBuffer or Workgroup");
  }
}

}  // namespace

void check_array_length(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  checker.expect_result(inst, kUnsigned.scalar().bits(32, 64));
  const bool is_untyped = inst.is(Op::UntypedArrayLengthKHR);
  const uint32_t pointer_word = is_untyped ? 4 : 3;
  const Type& pointer = checker.type_of(inst, pointer_word);
  const Type& block = is_untyped ? module.type(inst.id(3)) : pointer.pointee();
  if (is_untyped && !checker.expect_operand(inst, 4, type_class(Op::TypeUntypedPointerKHR))) return;
  if (!block.is_struct()) {
    if (is_untyped) {
      checker.wrong_definition(inst, 3, Op::TypeStruct);
    } else {
      checker.wrong_operand(inst, 3, "a pointer to a struct");
    }
    return;
  }
  const uint32_t member = inst.word(pointer_word + 1);
  if (member != block.count - 1 || !module.member(block, member).is(Op::TypeRuntimeArray)) {
    checker.report(rule::array_length_member, inst, member, block);
  }
  if (checker.vulkan() && pointer.storage == StorageClass::Uniform &&
      module.has_decoration(block.id, Decoration::Block)) {
    checker.report(rule::pointer_storage_class, inst, vuid::StandaloneSpirv_OpArrayLength_11805,
                   inst.id(pointer_word), pointer.storage, inst.opcode, "a storage buffer");
  }
}

void check_pointer_comparison(Checker& checker, Inst inst) {
  const bool is_difference = inst.is(Op::PtrDiff);
  checker.expect_result(inst, is_difference ? kInt.scalar() : kBool.scalar());
  const Type& first = checker.type_of(inst, 3);
  const Type& second = checker.type_of(inst, 4);
  if (!first.is_pointer() || !second.is_pointer()) {
    checker.wrong_operand(inst, first.is_pointer() ? 4 : 3, "a pointer");
    return;
  }
  if (is_difference || (first.is(Op::TypePointer) && second.is(Op::TypePointer))) {
    checker.expect_operand(inst, 4, first);
  } else if (first.storage != second.storage) {
    checker.report(rule::pointer_storage_class, inst, inst.id(4), second.storage,
                   "the other operand", first.storage);
  }
  check_compared_storage(checker, inst, first.storage);
}

}  // namespace spvet
