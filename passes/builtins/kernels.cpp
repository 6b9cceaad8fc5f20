// Strict and pedantic rules on the built-ins of OpenCL.
#include "passes/builtins/steps.h"
#include "passes/framework/checker.h"

#include "passes/builtins/kernels.rules.inc"

namespace spvet {
namespace {

std::optional<TypeClass> kernel_type(BuiltIn builtin, AddressingModel addressing) {
  using enum BuiltIn;
  const TypeClass size_type = kInt.bits(addressing == AddressingModel::Physical64 ? 64 : 32);
  if (is_one_of(builtin, GlobalSize, GlobalInvocationId, WorkgroupSize, EnqueuedWorkgroupSize,
                LocalInvocationId, NumWorkgroups, WorkgroupId, GlobalOffset))
    return size_type.vector(3);
  if (is_one_of(builtin, GlobalLinearId, LocalInvocationIndex)) return size_type.scalar();
  if (is_one_of(builtin, WorkDim, SubgroupSize, SubgroupMaxSize, NumSubgroups, NumEnqueuedSubgroups,
                SubgroupId, SubgroupLocalInvocationId))
    return kInt32Scalar;
  return std::nullopt;
}

}  // namespace

void check_kernel_builtin(Checker& checker, const Decorated& decorated) {
  if (!checker.wants(Group::strict) && !checker.wants(Group::pedantic)) return;
  const Module& module = checker.module;
  const BuiltIn builtin{decorated.value};
  const Inst variable = module.def(decorated.target);
  const auto storage = variable.as<StorageClass>(3);
  if (storage == StorageClass::UniformConstant) {
    checker.report(rule::kernel_builtin_constant, variable, builtin, decorated.target);
  } else if (storage != StorageClass::Input) {
    checker.report(rule::kernel_builtin, variable, "storage class", builtin, decorated.target,
                   storage, StorageClass::Input);
  }
  const Type& type =
      variable.is(Op::Variable) ? type_of_builtin(module, decorated) : module.type(variable.id(4));
  const std::optional<TypeClass> wanted = kernel_type(builtin, module.addressing_model);
  if (wanted && type.exists() && !wanted->matches(type)) {
    checker.report(rule::kernel_builtin, variable, "type", builtin, decorated.target, type,
                   *wanted);
  }
}

}  // namespace spvet
