// Device-side enqueue, on which all rules are strict.
#include "passes/common/exact_signature.h"

#include "passes/kernels/enqueue.rules.inc"

namespace spvet {
namespace {

constexpr TypeClass kQueue = type_class(Op::TypeQueue);
constexpr TypeClass kEvent = type_class(Op::TypeDeviceEvent);
constexpr TypeClass kRange = type_class(Op::TypeStruct);

// Untyped pointers pass.
void check_pointer(Checker& checker, Inst inst, uint32_t word, TypeClass pointee,
                   const char* wanted) {
  const Type& type = checker.type_of(inst, word);
  if (!type.is(Op::TypeUntypedPointerKHR) && !pointee.matches(type.pointee()))
    inexact_operand(checker, inst, word, wanted);
}

void check_event_lists(Checker& checker, Inst inst, uint32_t word) {
  check_pointer(checker, inst, word, kEvent, "a pointer to an OpTypeDeviceEvent");
  check_pointer(checker, inst, word + 1, kEvent, "a pointer to an OpTypeDeviceEvent");
}

// Invoke is followed by Param, Param Size and Param Align.
void check_invoke(Checker& checker, Inst inst, uint32_t word) {
  const Module& module = checker.module;
  const Inst function = module.def(inst.id(word));
  const Type& type = module.type(function.id(4));
  if (!function.is(Op::Function) || !type.element().is_void() ||
      !module.member(type, 0).is_pointer()) {
    checker.report(rule::enqueued_function, inst, inst.id(word));
  }
  check_pointer(checker, inst, word + 1, kInt.scalar().bits(8), "a pointer to an 8-bit integer");
  expect_exact_operand(checker, inst, word + 2, kInt32Scalar);
  expect_exact_operand(checker, inst, word + 3, kInt32Scalar);
}

}  // namespace

void check_device_enqueue(Checker& checker, Inst inst) {
  if (!checker.wants(Group::strict)) return;
  switch (inst.opcode) {
    using enum Op;
    case EnqueueMarker:
      expect_exactly(checker, inst, kInt32Scalar, {kQueue, kInt32Scalar});
      return check_event_lists(checker, inst, 5);
    case EnqueueKernel:
      expect_exactly(checker, inst, kInt32Scalar, {kQueue, kInt.scalar(), kRange, kInt32Scalar});
      check_event_lists(checker, inst, 7);
      return check_invoke(checker, inst, 9);
    case GetKernelNDrangeSubGroupCount:
    case GetKernelNDrangeMaxSubGroupSize:
      expect_exactly(checker, inst, kInt32Scalar, {kRange});
      return check_invoke(checker, inst, 4);
    case GetKernelLocalSizeForSubgroupCount:
      expect_exactly(checker, inst, kInt32Scalar, {kInt32Scalar});
      return check_invoke(checker, inst, 4);
    case RetainEvent:
    case ReleaseEvent:
    case SetUserEventStatus:
      return expect_exactly(checker, inst, kNoResult, {kEvent, kInt32Scalar});
    case CaptureEventProfilingInfo:
      return expect_exactly(checker, inst, kNoResult, {kEvent, kInt.scalar()});
    case CreateUserEvent:
      return expect_exactly(checker, inst, kEvent, {});
    case IsValidEvent:
      return expect_exactly(checker, inst, kBool.scalar(), {kEvent});
    case GetDefaultQueue:
      return expect_exactly(checker, inst, kQueue, {});
    case BuildNDRange:
      return expect_exactly(checker, inst, kRange, {});
    default:
      expect_exactly(checker, inst, kInt32Scalar, {});
      return check_invoke(checker, inst, 3);
  }
}

}  // namespace spvet
