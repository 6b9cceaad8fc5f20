#include "passes/cooperative/matrix_type.h"

#include <algorithm>

#include "passes/common/type_parts.h"

#include "passes/cooperative/matrix_type.rules.inc"

namespace spvet {
namespace {

// What the entry points say of their workgroup sizes.
struct WorkgroupSizes {
  explicit WorkgroupSizes(Checker& checker) {
    const Module& module = checker.module;
    for (const FunctionIndex index : module.all_functions()) {
      if (module.functions[index].own_stages.empty()) continue;
      const Inst by_id = module.find_mode(index, ExecutionMode::LocalSizeId);
      if (!by_id.exists() && !module.find_mode(index, ExecutionMode::LocalSize).exists()) {
        unsized = module.functions[index].id;
      }
      for (const uint32_t size : by_id.words(3)) {
        last_definition = std::max(last_definition, module.ids[Id{size}].inst);
      }
    }
  }

  Id unsized = Id::none;
  InstIndex last_definition = InstIndex::none;
};

void check_workgroup_size_is_known(Checker& checker, Inst inst) {
  const WorkgroupSizes& sizes = checker.memo<WorkgroupSizes>();
  if (sizes.unsized != Id::none) {
    checker.report(rule::cooperative_workgroup_size, inst, "the entry point", sizes.unsized,
                   "has neither LocalSize nor LocalSizeId");
  } else if (sizes.last_definition > inst.index) {
    checker.report(rule::cooperative_workgroup_size, inst, "the LocalSizeId operand",
                   checker.module.result(sizes.last_definition), "is defined after the type");
  }
}

}  // namespace

bool expect_agreement(Checker& checker, Inst inst, const char* first_name,
                      CooperativeMatrix::Property first, const char* second_name,
                      CooperativeMatrix::Property second) {
  if (!first || !second || *first == *second) return true;
  return checker.report(rule::cooperative_shape, inst, first_name, *first, second_name, *second);
}

void check_cooperative_matrix_type(Checker& checker, Inst inst) {
  const Type& component = checker.module.type(inst.id(2));
  expect_part(checker, inst, 2, kNumeric.scalar());
  if (component.holds(kHoldsBFloat16)) {
    checker.expect_capability(inst, Capability::BFloat16CooperativeMatrixKHR,
                              "a cooperative matrix of bfloat16");
  } else if (component.holds(kHoldsFloat8)) {
    checker.expect_capability(inst, Capability::Float8CooperativeMatrixEXT,
                              "a cooperative matrix of 8-bit floats");
  }
  for (uint32_t word = 3; word < inst.size; ++word) {
    if (!expect_constant_of(checker, inst, word, kInt.scalar())) return;
  }
  const CooperativeMatrix matrix(checker.module, inst);
  if (matrix.use > raw(CooperativeMatrixUse::MatrixAccumulatorKHR))
    checker.report(rule::cooperative_use_unknown, inst, *matrix.use);
  const uint64_t scope = matrix.scope.value_or(raw(Scope::Subgroup));
  if (scope == raw(Scope::Workgroup)) {
    check_workgroup_size_is_known(checker, inst);
  } else if (scope != raw(Scope::Subgroup)) {
    checker.wrong_value(inst, 3, static_cast<Scope>(scope), "Workgroup or Subgroup",
                        checker.if_vulkan(vuid::StandaloneSpirv_Scope_12243));
  }
}

}  // namespace spvet
