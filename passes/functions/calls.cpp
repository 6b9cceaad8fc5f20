// OpFunctionCall.
#include "passes/common/pointers.h"
#include "passes/common/type_match.h"

#include "passes/functions/calls.rules.inc"

namespace spvet {
namespace {

constexpr uint32_t kFirstArgument = 4;

void check_pointer_argument(Checker& checker, Inst inst, Id argument, StorageClass storage) {
  using enum StorageClass;
  const Module& module = checker.module;
  if (storage == StorageBuffer) {
    checker.expect_capability(inst, Capability::VariablePointersStorageBuffer,
                              "passing a StorageBuffer pointer to a function");
    return;
  }
  if (!is_one_of(storage, Function, UniformConstant, Private, Workgroup, AtomicCounter,
                 TileImageEXT, ShaderRecordBufferKHR)) {
    checker.report(rule::argument_storage_class, inst, argument, storage);
    return;
  }
  const Op source = module.opcode_of(argument);
  if (!is_variable_declaration(source) && source != Op::FunctionParameter &&
      storage != UniformConstant && !allows_variable_pointers(module, storage)) {
    checker.report(rule::argument_not_a_variable, inst, argument, source);
  }
}

}  // namespace

void check_function_call(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  if (!checker.expect_definition(inst, 3, Op::Function)) return;
  const Inst callee = module.def(inst.id(3));
  const Type& signature = module.type(callee.id(4));
  if (!signature.is(Op::TypeFunction)) return;
  checker.expect_result(inst, module.result_type(callee));
  if (inst.size - kFirstArgument != signature.count) {
    checker.report(rule::operand_count, inst, "arguments", inst.size - kFirstArgument,
                   signature.count);
    return;
  }
  for (uint32_t word = kFirstArgument; word < inst.size; ++word) {
    const Type& argument = checker.type_of(inst, word);
    const Type& parameter = module.member(signature, word - kFirstArgument);
    if (argument != parameter && !(checker.options.before_hlsl_legalization &&
                                   pointer_fits_parameter(checker, argument, parameter))) {
      checker.wrong_operand(inst, word, parameter);
    } else if (is_logical_pointer(parameter) && restricts_logical_pointers(checker)) {
      check_pointer_argument(checker, inst, inst.id(word), parameter.storage);
    }
  }
}

}  // namespace spvet
