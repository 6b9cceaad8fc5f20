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

struct AnyLocalSizeId {
  explicit AnyLocalSizeId(Checker& checker) {
    for (const InstIndex index : checker.module.section(Section::execution_modes)) {
      exists |= checker.module.inst(index).as<ExecutionMode>(2) == ExecutionMode::LocalSizeId;
    }
  }

  bool exists = false;
};

struct Size {
  InstIndex inst;
  uint64_t x;
  uint64_t y;
  uint64_t z;

  bool is_empty() const { return x == 0 || y == 0 || z == 0; }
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

// QUIRK(null-workgroup-extent): spirv-val does not read a WorkgroupSize with a null extent.
bool has_null_extent(const Module& module, Inst constant) {
  return is_one_of(Op::ConstantNull, module.opcode_of(constant.id(3)),
                   module.opcode_of(constant.id(4)), module.opcode_of(constant.id(5)));
}

void report_empty(Checker& checker, const Rule& broken, const Size& size) {
  checker.report(broken, size.inst, size.x, size.y, size.z);
}

void check_derivative_groups(Checker& checker, const ModeSet& modes, const Size& size) {
  if (modes.quad_derivatives && (size.x % 2 != 0 || size.y % 2 != 0)) {
    checker.report(rule::derivative_group_size, size.inst, checker.if_vulkan(Vuid{10151}), size.x,
                   size.y, size.z, ExecutionMode::DerivativeGroupQuadsKHR,
                   "an even width and height");
  }
  if (modes.linear_derivatives && size.x * size.y * size.z % 4 != 0) {
    checker.report(rule::derivative_group_size, size.inst, checker.if_vulkan(Vuid{10152}), size.x,
                   size.y, size.z, ExecutionMode::DerivativeGroupLinearKHR,
                   "a product that 4 divides");
  }
}

}  // namespace

bool has_workgroup_size_builtin(Checker& checker) {
  return checker.memo<SizeBuiltIn>().definition.exists();
}

bool has_local_size_id(Checker& checker) { return checker.memo<AnyLocalSizeId>().exists; }

void check_workgroup_size(Checker& checker, const ModeSet& modes) {
  const Module& module = checker.module;
  const Inst mode = module.inst(modes.local_size);
  std::optional<Size> size = static_size(module, mode);
  if (size && size->is_empty() && !has_workgroup_size_builtin(checker)) {
    report_empty(checker, rule::workgroup_size_zero, *size);
  }
  if (!modes.quad_derivatives && !modes.linear_derivatives) return;
  const Inst builtin = checker.memo<SizeBuiltIn>().definition;
  if (has_null_extent(module, builtin)) return;
  if (builtin.exists()) size = static_size(module, builtin);
  if (size) check_derivative_groups(checker, modes, *size);
}

void check_workgroup_size_constant(Checker& checker, Inst constant) {
  const Module& module = checker.module;
  const std::optional<Size> size = static_size(module, constant);
  if (!size || !size->is_empty()) return;
  report_empty(
      checker,
      has_null_extent(module, constant) ? rule::workgroup_size_null : rule::workgroup_size_zero,
      *size);
}

}  // namespace spvet
