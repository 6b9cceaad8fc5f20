// Loads and stores of cooperative matrices and vectors, but for those through a tensor layout.
#include "passes/memory/cooperative_access.h"

#include "passes/common/pointers.h"

#include "passes/memory/cooperative_access.rules.inc"

namespace spvet {
namespace {

// A block of an interleaved layout has this many rows, of this many bits each.
constexpr uint64_t kBlockRows = 4;
constexpr uint64_t kBlockRowBits = 128;

bool is_khr_access(Inst inst) {
  return inst.is(Op::CooperativeMatrixLoadKHR, Op::CooperativeMatrixStoreKHR);
}

void check_numeric_pointee(Checker& checker, const CooperativeAccess& access) {
  const Type& pointer = checker.type_of(access.inst, access.pointer_word);
  if (pointer.is(Op::TypePointer) && !kNumeric.matches(pointer.pointee())) {
    checker.wrong_operand(access.inst, access.pointer_word, "a pointer to a number or a vector");
  }
}

void check_optional_mask(Checker& checker, const CooperativeAccess& access, uint32_t word) {
  if (access.inst.has(word)) check_memory_operands(checker, access.inst, word, access.use(checker));
}

void check_interleaved(Checker& checker, const CooperativeAccess& access,
                       CooperativeMatrixLayout layout, uint32_t stride_word) {
  const Module& module = checker.module;
  const Inst inst = access.inst;
  if (!checker.expect_constant(inst, stride_word)) return;
  const std::optional<uint64_t> stride = module.fixed_integer(inst.id(stride_word));
  if (!stride) return;
  if (!is_one_of(*stride, 1U, 2U, 4U)) {
    checker.wrong_value(inst, stride_word, *stride, "1, 2 or 4 in an interleaved layout");
    return;
  }
  const Type& matrix = access.moved(checker);
  const auto expect_multiple = [&](uint32_t type_word, const char* what, uint64_t unit) {
    const uint64_t size = module.fixed_integer(module.inst(matrix.inst).id(type_word)).value_or(0);
    if (unit != 0 && size % unit != 0) {
      checker.report(rule::interleaved_matrix_size, inst, size, what, layout, *stride, unit);
    }
  };
  const bool by_rows = layout == CooperativeMatrixLayout::RowBlockedInterleavedARM;
  const uint64_t block_columns = matrix.width == 0 ? 0 : kBlockRowBits / matrix.width;
  expect_multiple(4, "rows", kBlockRows * (by_rows ? 1 : *stride));
  expect_multiple(5, "columns", block_columns * (by_rows ? *stride : 1));
}

void check_layout(Checker& checker, const CooperativeAccess& access, uint32_t word) {
  using enum CooperativeMatrixLayout;
  const Inst inst = access.inst;
  const uint32_t stride_word = word + 1;
  const bool has_stride = inst.has(stride_word);
  if (has_stride && !checker.expect_operand(inst, stride_word, kInt.scalar())) return;
  if (!checker.expect_operand(inst, word, kInt.scalar()) || !checker.expect_constant(inst, word)) {
    return;
  }
  const std::optional<uint64_t> value = checker.module.fixed_integer(inst.id(word));
  if (!value) return;
  const auto layout = static_cast<CooperativeMatrixLayout>(*value);
  const bool is_interleaved =
      is_one_of(layout, RowBlockedInterleavedARM, ColumnBlockedInterleavedARM);
  if (is_interleaved)
    checker.expect_capability(inst, Capability::CooperativeMatrixLayoutsARM, layout);
  if (!has_stride && (is_interleaved || is_one_of(layout, RowMajorKHR, ColumnMajorKHR))) {
    checker.report(rule::operand_count, inst, "strides", 0, "1 with this layout");
  } else if (is_interleaved) {
    check_interleaved(checker, access, layout, stride_word);
  }
}

}  // namespace

bool check_cooperative_operands(Checker& checker, const CooperativeAccess& access, Op type_opcode) {
  using enum StorageClass;
  const Inst inst = access.inst;
  const TypeClass wanted = type_class(type_opcode);
  const bool has_type = access.is_load() ? checker.expect_result(inst, wanted)
                                         : checker.expect_operand(inst, access.object_word, wanted);
  if (!has_type || !check_accessed_pointer(checker, inst, access.pointer_word)) return false;
  const Type& pointer = checker.type_of(inst, access.pointer_word);
  if (!is_khr_access(inst) && !pointer.is(Op::TypePointer)) {
    return checker.wrong_operand(inst, access.pointer_word, "a typed pointer");
  }
  if (!is_one_of(pointer.storage, Workgroup, StorageBuffer, PhysicalStorageBuffer) &&
      (checker.vulkan() || !is_khr_access(inst))) {
    const Vuid vuid = type_opcode == Op::TypeCooperativeMatrixKHR
                          ? vuid::StandaloneSpirv_Pointer_08973
                          : Vuid::none;
    checker.report(rule::pointer_storage_class, inst, checker.if_vulkan(vuid),
                   inst.id(access.pointer_word), pointer.storage, inst.opcode,
                   "Workgroup, StorageBuffer or PhysicalStorageBuffer");
  }
  return true;
}

void check_khr_matrix_access(Checker& checker, Inst inst) {
  const bool is_load = inst.is(Op::CooperativeMatrixLoadKHR);
  const CooperativeAccess access{inst, is_load ? 3U : 1U, is_load ? 0U : 2U};
  if (!check_cooperative_operands(checker, access, Op::TypeCooperativeMatrixKHR)) return;
  const uint32_t layout_word = is_load ? 4 : 3;
  check_numeric_pointee(checker, access);
  check_layout(checker, access, layout_word);
  check_optional_mask(checker, access, layout_word + 2);
}

void check_nv_matrix_access(Checker& checker, Inst inst) {
  const bool is_load = inst.is(Op::CooperativeMatrixLoadNV);
  const CooperativeAccess access{inst, is_load ? 3U : 1U, is_load ? 0U : 2U};
  if (!check_cooperative_operands(checker, access, Op::TypeCooperativeMatrixNV)) return;
  const uint32_t stride_word = is_load ? 4 : 3;
  check_numeric_pointee(checker, access);
  checker.expect_operand(inst, stride_word, kInt.scalar());
  if (checker.expect_operand(inst, stride_word + 1, kBool.scalar())) {
    checker.expect_constant(inst, stride_word + 1);
  }
  check_optional_mask(checker, access, stride_word + 2);
}

void check_cooperative_vector_access(Checker& checker, Inst inst) {
  const bool is_load = inst.is(Op::CooperativeVectorLoadNV);
  const CooperativeAccess access{inst, is_load ? 3U : 1U, is_load ? 0U : 3U};
  if (!check_cooperative_operands(checker, access, Op::TypeVectorIdEXT)) return;
  const Type& array = checker.type_of(inst, access.pointer_word).pointee();
  if (!array.is_array() || !kNumeric.matches(array.element())) {
    checker.wrong_operand(inst, access.pointer_word, "a pointer to an array of numbers or vectors");
  }
  checker.expect_operand(inst, access.pointer_word + 1, kInt.scalar().bits(32, 64));
  check_optional_mask(checker, access, is_load ? 5 : 4);
}

}  // namespace spvet
