#include "passes/common/static_size.h"

namespace spvet {

std::optional<StaticSize> static_size(const Module& module, Inst inst) {
  if (inst.is(Op::ExecutionMode) && inst.as<ExecutionMode>(2) == ExecutionMode::LocalSize) {
    return StaticSize{inst.index, inst.word(3), inst.word(4), inst.word(5)};
  }
  if (!inst.is(Op::ExecutionModeId, Op::ConstantComposite)) return std::nullopt;
  const std::optional<uint64_t> x = module.fixed_integer(inst.id(3));
  const std::optional<uint64_t> y = module.fixed_integer(inst.id(4));
  const std::optional<uint64_t> z = module.fixed_integer(inst.id(5));
  if (!x || !y || !z) return std::nullopt;
  return StaticSize{inst.index, *x, *y, *z};
}

// QUIRK(null-workgroup-extent): spirv-val does not read a WorkgroupSize with a null extent.
bool has_null_extent(const Module& module, Inst constant) {
  return is_one_of(Op::ConstantNull, module.opcode_of(constant.id(3)),
                   module.opcode_of(constant.id(4)), module.opcode_of(constant.id(5)));
}

void report_empty(Checker& checker, const Rule& broken, const StaticSize& size) {
  checker.report(broken, size.inst, size.x, size.y, size.z);
}

void check_workgroup_size_constant(Checker& checker, Inst constant) {
  const Module& module = checker.module;
  const std::optional<StaticSize> size = static_size(module, constant);
  if (!size || !size->is_empty()) return;
  report_empty(
      checker,
      has_null_extent(module, constant) ? rule::workgroup_size_null : rule::workgroup_size_zero,
      *size);
}

}  // namespace spvet
