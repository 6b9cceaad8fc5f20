// Loads and stores of cooperative matrices through a tensor layout.
#include "passes/memory/cooperative_access.h"

#include "passes/memory/tensor_access.rules.inc"

namespace spvet {
namespace {

// What is wrong with the parameters of a decode function; null if nothing is.
const char* parameter_fault(const Module& module, const Type& signature, const Type& layout) {
  if (module.member(signature, 0).storage != StorageClass::PhysicalStorageBuffer) {
    return "must take a PhysicalStorageBuffer pointer first";
  }
  const uint64_t rank = module.fixed_integer(module.inst(layout.inst).id(2)).value_or(0);
  for (const uint32_t index : {1U, 2U}) {
    const Type& coordinates = module.member(signature, index);
    if (!coordinates.is(Op::TypeArray) ||
        (rank != 0 && coordinates.count != 0 && coordinates.count != rank)) {
      return "must take two coordinate arrays, with an element for each dimension";
    }
  }
  return nullptr;
}

const char* result_fault(const Type& returned, const Type& matrix, bool is_vector) {
  if (!is_vector) {
    return returned == matrix.element() ? nullptr : "must return a component of the matrix";
  }
  const bool fits = returned.is_vector() && returned.element() == matrix.element() &&
                    is_one_of(returned.count, 0U, 2U, 4U, 8U);
  return fits ? nullptr : "must return a vector of 2, 4 or 8 components of the matrix";
}

void check_decoder(Checker& checker, const CooperativeAccess& access, uint32_t word,
                   TensorAddressingOperands kind) {
  const Module& module = checker.module;
  const Inst inst = access.inst;
  if (!checker.expect_definition(inst, word, Op::Function)) return;
  const Type& signature = module.type(module.def(inst.id(word)).id(4));
  const char* fault = access.is_load()
                          ? result_fault(signature.element(), checker.result_type(inst),
                                         kind == TensorAddressingOperands::DecodeVectorFunc)
                          : "cannot be used to store";
  if (fault == nullptr) fault = parameter_fault(module, signature, checker.type_of(inst, 5));
  if (fault != nullptr) checker.report(rule::decode_function, inst, kind, inst.id(word), fault);
}

}  // namespace

void check_matrix_tensor_access(Checker& checker, Inst inst) {
  using enum TensorAddressingOperands;
  const bool is_load = inst.is(Op::CooperativeMatrixLoadTensorNV);
  const CooperativeAccess access{inst, is_load ? 3U : 1U, is_load ? 0U : 2U};
  if (!check_cooperative_operands(checker, access, Op::TypeCooperativeMatrixKHR)) return;
  if (is_load) checker.expect_operand(inst, 4, checker.result_type(inst));
  const uint32_t layout_word = is_load ? 5 : 3;
  if (!checker.expect_operand(inst, layout_word, type_class(Op::TypeTensorLayoutNV))) return;

  uint32_t word = check_memory_operands(checker, inst, layout_word + 1, access.use(checker));
  const uint32_t mask = inst.word(word++);
  if (has_bit(mask, TensorView)) {
    checker.expect_operand(inst, word++, type_class(Op::TypeTensorViewNV));
  }
  if (has_bit(mask, DecodeFunc)) check_decoder(checker, access, word++, DecodeFunc);
  if (!has_bit(mask, DecodeVectorFunc)) return;
  if (has_bit(mask, DecodeFunc)) {
    check_decoder(checker, access, word, DecodeVectorFunc);
  } else {
    checker.report(rule::decode_function, inst, DecodeVectorFunc, inst.id(word),
                   "needs a DecodeFunc beside it");
  }
}

}  // namespace spvet
