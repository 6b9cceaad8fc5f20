// SPV_ARM_tensors.
#include "passes/common/type_parts.h"

#include "passes/tensors/tensors.rules.inc"

namespace spvet {
namespace {

// 0 if specialization decides it.
uint64_t rank_of(const Module& module, Inst tensor_type) {
  return module.fixed_integer(tensor_type.id(3)).value_or(0);
}

bool expect_one_per_dimension(Checker& checker, Inst inst, uint32_t word, uint64_t rank) {
  if (!checker.expect_operand(inst, word, kInt.array())) return false;
  const uint32_t length = checker.type_of(inst, word).count;
  return rank == 0 || length == 0 || length == rank ||
         checker.report(rule::tensor_rank, inst, "the length of ", OperandName{inst, word}, length,
                        rank);
}

// Many types may share one long shape, which is searched once.
struct ShapeVerdicts {
  static constexpr uint32_t kSound = 1;

  explicit ShapeVerdicts(Checker& checker) : first_zero_word(checker.kept) {}

  SparseMap first_zero_word;
};

void check_extents(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const Inst shape = module.def(inst.id(4));
  uint32_t& zero = checker.memo<ShapeVerdicts>().first_zero_word[inst.word(4)];
  if (zero == 0) {
    zero = ShapeVerdicts::kSound;
    for_each_used_id(module, shape, [&](Id extent, uint32_t word) {
      if (zero == ShapeVerdicts::kSound && module.fixed_integer(extent) == 0U) zero = word;
    });
  }
  if (zero != ShapeVerdicts::kSound) checker.report(rule::tensor_empty, inst, zero - 3);
}

// The declaration of the operand's type, or nothing after a report.
Inst ranked_tensor(Checker& checker, Inst inst, uint32_t word) {
  const Inst type = checker.module.inst(checker.type_of(inst, word).inst);
  if (type.is(Op::TypeTensorARM) && type.has(3)) return type;
  checker.wrong_operand(inst, word, "a tensor with a rank");
  return {};
}

bool holds_elements(const Type& data, const Type& tensor) {
  return (data.is(Op::TypeArray) ? data.element() : data) == tensor.element();
}

constexpr const char* kElements = "the tensor's element type, or an array of it";

void check_flags(Checker& checker, Inst inst, uint32_t word, TensorOperands synchronizing,
                 std::initializer_list<TensorOperands> forbidden) {
  const uint32_t flags = inst.word(word);
  for (const TensorOperands flag : forbidden) {
    if (has_bit(flags, flag)) checker.report(rule::tensor_operands, inst, flag, "");
  }
  if (has_bit(flags, synchronizing) && !has_bit(flags, TensorOperands::NonPrivateElementARM)) {
    checker.report(rule::tensor_operands, inst, synchronizing, " without NonPrivateElementARM");
  }
}

}  // namespace

void check_tensor_type(Checker& checker, Inst inst) {
  expect_part(checker, inst, 2, kNumericOrBool.scalar());
  if (!inst.has(3) || !expect_constant_of(checker, inst, 3, kInt.scalar())) return;
  if (checker.module.fixed_integer(inst.id(3)) == 0U) checker.wrong_value(inst, 3, 0, "at least 1");
  if (inst.has(4) && checker.expect_constant(inst, 4) &&
      expect_one_per_dimension(checker, inst, 4, rank_of(checker.module, inst))) {
    check_extents(checker, inst);
  }
}

void check_tensor_read(Checker& checker, Inst inst) {
  using enum TensorOperands;
  check_flags(checker, inst, 5, MakeElementVisibleARM, {MakeElementAvailableARM});
  const Inst declaration = ranked_tensor(checker, inst, 3);
  if (!declaration.exists()) return;
  const Type& tensor = checker.type_of(inst, 3);
  if (!holds_elements(checker.result_type(inst), tensor)) checker.wrong_result(inst, kElements);
  expect_one_per_dimension(checker, inst, 4, rank_of(checker.module, declaration));
  const Type& fallback = checker.type_of(inst, 6);
  if (has_bit(inst.word(5), OutOfBoundsValueARM) &&
      (fallback.is_pointer() ||
       !is_one_of(tensor.element(), fallback.component(), fallback.element()))) {
    checker.wrong_operand(inst, 6, tensor.element());
  }
}

void check_tensor_write(Checker& checker, Inst inst) {
  using enum TensorOperands;
  check_flags(checker, inst, 4, MakeElementAvailableARM,
              {OutOfBoundsValueARM, MakeElementVisibleARM});
  const Inst declaration = ranked_tensor(checker, inst, 1);
  if (!declaration.exists()) return;
  expect_one_per_dimension(checker, inst, 2, rank_of(checker.module, declaration));
  if (!holds_elements(checker.type_of(inst, 3), checker.type_of(inst, 1)))
    checker.wrong_operand(inst, 3, kElements);
}

void check_tensor_size_query(Checker& checker, Inst inst) {
  checker.expect_result(inst, kInt.scalar());
  const Inst declaration = ranked_tensor(checker, inst, 3);
  if (!expect_constant_of(checker, inst, 4, kInt.scalar())) return;
  const uint64_t rank = rank_of(checker.module, declaration);
  const uint64_t dimension = checker.module.fixed_integer(inst.id(4)).value_or(0);
  if (rank != 0 && dimension >= rank) {
    checker.report(rule::tensor_rank, inst, "", OperandName{inst, 4}, dimension, rank);
  }
}

}  // namespace spvet
