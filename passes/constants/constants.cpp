// Constants that are not built from other constants, and undefined values.
#include "passes/framework/checker.h"

#include "passes/constants/constants.rules.inc"

namespace spvet {
namespace {

// For each type, a part of it that has no null value; null if there is none.
struct NullObstacles {
  explicit NullObstacles(Checker& checker)
      : module(checker.module),
        of_type{checker.kept.zeroed<const Type*>(module.types.cells.size())} {
    // Leaves come first, because a struct may precede a pointer that it holds.
    for (const Type& type : module.all_types()) {
      if (lacks_null(type)) of(type) = &type;
    }
    for (const Type& type : module.all_types()) {
      if (of(type) != nullptr || type.is_pointer()) continue;
      of(type) = of(type.element());
      for (uint32_t index = 0; type.is_struct() && index < type.count && of(type) == nullptr;
           ++index) {
        of(type) = of(module.member(type, index));
      }
    }
  }

  const Type*& of(const Type& type) const { return of_type[module.index_of(type)]; }

  bool lacks_null(const Type& type) const {
    using enum Op;
    if (type.is_pointer()) return type.storage == StorageClass::PhysicalStorageBuffer;
    if (type.is(TypeTensorARM)) return !module.inst(type.inst).has(4);
    return type.shape == 0 &&
           !type.is(TypeArray, TypeStruct, TypeEvent, TypeDeviceEvent, TypeReserveId, TypeQueue);
  }

  const Module& module;
  Column<TypeIndex, const Type*> of_type;
};

}  // namespace

void check_constant_null(Checker& checker, Inst inst) {
  const Type& type = checker.result_type(inst);
  if (type.scalar != 0) return;
  if (type.is_pointer() && type.storage != StorageClass::PhysicalStorageBuffer) return;
  if (const Type* obstacle = checker.memo<NullObstacles>().of(type)) {
    checker.report(rule::no_null_value, inst, type, *obstacle);
  }
}

void check_undefined_value(Checker& checker, Inst inst) {
  const Type& type = checker.result_type(inst);
  if (type.is_void()) checker.wrong_result(inst, "a type that has values");
  if (inst.is(Op::Undef) && checker.vulkan() &&
      type.is(Op::TypeImage, Op::TypeSampler, Op::TypeSampledImage,
              Op::TypeAccelerationStructureKHR, Op::TypeTensorARM)) {
    checker.report(rule::undefined_resource, inst, vuid::StandaloneSpirv_OpUndef_12464, type);
  }
}

void check_sampler_param(Checker& checker, Inst inst) {
  if (inst.word(4) > 1) checker.report(rule::sampler_param, inst, inst.word(4));
}

void check_constant_data(Checker& checker, Inst inst) {
  if (!checker.expect_result(inst, kInt.array())) return;
  const Type& array = checker.result_type(inst);
  if (checker.module.has_decoration(array.id, Decoration::ArrayStride)) {
    checker.report(rule::constant_data_stride, inst, array);
  }
  const uint64_t wanted = (uint64_t{array.count} * array.width + 31) / 32;
  if (array.count != 0 && inst.size - 3U != wanted) {
    checker.report(rule::operand_count, inst, "data words", inst.size - 3, wanted);
  } else if (!inst.has(3)) {
    checker.report(rule::operand_count, inst, "data words", 0, "at least 1");
  }
}

void check_constant_size_of(Checker& checker, Inst inst) {
  checker.expect_result(inst, kInt.scalar().bits(32, 64));
  if (!checker.module.type(inst.id(3))
           .is(Op::TypeBufferEXT, Op::TypeImage, Op::TypeSampler, Op::TypeAccelerationStructureKHR,
               Op::TypeTensorARM)) {
    checker.wrong_definition(inst, 3,
                             "a buffer, image, sampler, acceleration structure or tensor type");
  }
}

void check_constant_function_pointer(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Type& signature = checker.result_type(inst).pointee();
  const bool is_untyped = checker.result_type(inst).is(Op::TypeUntypedPointerKHR);
  if (!is_untyped && !signature.is(Op::TypeFunction)) {
    checker.wrong_result(inst, "a pointer to a function");
  } else if (checker.expect_definition(inst, 3, Op::Function) && !is_untyped) {
    const Type& actual = module.type(module.def(inst.id(3)).id(4));
    if (actual != signature) {
      checker.report(rule::operand_type, inst, OperandName{inst, 3}, inst.id(3), actual, signature);
    }
  }
}

}  // namespace spvet
