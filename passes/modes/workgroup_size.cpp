#include "passes/modes/workgroup_size.h"

#include "passes/modes/workgroup_size.rules.inc"

namespace spvet {
namespace {

struct SizeBuiltIn {
  explicit SizeBuiltIn(Checker& checker) {
    for (const Decorated& decorated : checker.module.decoration_table.rows) {
      if (decorated.kind == Decoration::BuiltIn && !decorated.is_member() &&
          decorated.value == raw(BuiltIn::WorkgroupSize)) {
        definition = checker.module.def(decorated.target);
      }
    }
  }

  Inst definition;
};

struct Size {
  InstIndex inst;
  uint64_t x;
  uint64_t y;
  uint64_t z;

  uint64_t product() const { return x * y * z; }
};

// Of LocalSize, LocalSizeId or a composite, unless specialization decides it.
std::optional<Size> static_size(const Module& module, Inst inst) {
  if (inst.is(Op::ExecutionMode) && inst.as<ExecutionMode>(2) == ExecutionMode::LocalSize) {
    return Size{inst.index, inst.word(3), inst.word(4), inst.word(5)};
  }
  if (!inst.is(Op::ExecutionModeId, Op::ConstantComposite)) return std::nullopt;
  const std::optional<uint64_t> x = module.constant_value(inst.id(3));
  const std::optional<uint64_t> y = module.constant_value(inst.id(4));
  const std::optional<uint64_t> z = module.constant_value(inst.id(5));
  if (!x || !y || !z) return std::nullopt;
  return Size{inst.index, *x, *y, *z};
}

void report_empty(Checker& checker, const Size& size) {
  checker.report(rule::workgroup_size_zero, size.inst, size.x, size.y, size.z,
                 size.x == 0 || size.y == 0 || size.z == 0 ? "which has no invocations"
                                                           : "whose product overflows to 0");
}

void check_derivative_groups(Checker& checker, const ModeSet& modes, const Size& size) {
  if (modes.quad_derivatives && (size.x % 2 != 0 || size.y % 2 != 0)) {
    checker.report(rule::derivative_group_size, size.inst, checker.if_vulkan(Vuid{10151}), size.x,
                   size.y, size.z, ExecutionMode::DerivativeGroupQuadsKHR,
                   "an even width and height");
  }
  if (modes.linear_derivatives && size.product() % 4 != 0) {
    checker.report(rule::derivative_group_size, size.inst, checker.if_vulkan(Vuid{10152}), size.x,
                   size.y, size.z, ExecutionMode::DerivativeGroupLinearKHR,
                   "a product that 4 divides");
  }
}

}  // namespace

bool has_workgroup_size_builtin(Checker& checker) {
  return checker.memo<SizeBuiltIn>().definition.exists();
}

void check_workgroup_size(Checker& checker, const ModeSet& modes) {
  const Module& module = checker.module;
  const Inst mode = module.inst(modes.local_size);
  std::optional<Size> size = static_size(module, mode);
  if (size) {
    const bool wraps = mode.is(Op::ExecutionMode) && static_cast<uint32_t>(size->product()) == 0;
    if ((wraps || size->product() == 0) && !has_workgroup_size_builtin(checker))
      report_empty(checker, *size);
  }
  if (!modes.quad_derivatives && !modes.linear_derivatives) return;
  const Inst builtin = checker.memo<SizeBuiltIn>().definition;
  if (builtin.exists()) size = static_size(module, builtin);
  if (size) check_derivative_groups(checker, modes, *size);
}

void check_workgroup_size_constant(Checker& checker, Inst constant) {
  const Module& module = checker.module;
  const std::optional<Size> size = static_size(module, constant);
  if (!size || size->product() != 0) return;
  // Like spirv-val, this leaves a size with a null component alone.
  for (const uint32_t component : constant.words(3)) {
    if (module.opcode_of(Id{component}) != Op::Constant) return;
  }
  report_empty(checker, *size);
}

}  // namespace spvet
