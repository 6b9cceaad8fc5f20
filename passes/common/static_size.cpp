#include "passes/common/static_size.h"

#include "engine/analysis/constant_parts.h"

namespace spvet {
namespace {

std::optional<uint64_t> fixed_extent(const Module& module, Inst inst, uint32_t axis) {
  if (inst.is(Op::ExecutionModeId, Op::ConstantComposite)) {
    return module.fixed_integer(inst.id(3 + axis));
  }
  const bool is_specialized = module.constants.of(module, inst.index).may_change &&
                              module.constants.specialization() != nullptr;
  return is_specialized ? constant_part(module, inst.id(2), {axis}) : std::nullopt;
}

}  // namespace

std::optional<StaticSize> static_size(const Module& module, Inst inst) {
  if (inst.is(Op::ExecutionMode) && inst.as<ExecutionMode>(2) == ExecutionMode::LocalSize) {
    return StaticSize{inst.index, inst.word(3), inst.word(4), inst.word(5)};
  }
  const std::optional<uint64_t> x = fixed_extent(module, inst, 0);
  const std::optional<uint64_t> y = fixed_extent(module, inst, 1);
  const std::optional<uint64_t> z = fixed_extent(module, inst, 2);
  if (!x || !y || !z) return std::nullopt;
  return StaticSize{inst.index, *x, *y, *z};
}

// QUIRK(null-workgroup-extent): spirv-val does not read a WorkgroupSize with a null extent.
bool has_null_extent(const Module& module, Inst constant) {
  return !constant.is(Op::SpecConstantOp) &&
         is_one_of(Op::ConstantNull, module.opcode_of(constant.id(3)),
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
