#include "engine/module/module.h"

#include <algorithm>

#include "engine/module/type_class.h"

namespace spvet {
namespace {

uint32_t words_per_number(const Type& type) {
  return type.width <= 32 ? 1 : (type.width - 1) / 32 + 1;
}

}  // namespace

OperandContext Module::operand_context(Inst of) const {
  if (of.is(Op::Constant, Op::SpecConstant)) return {words_per_number(result_type(of))};
  if (of.is(Op::Switch)) return {words_per_number(type_of(of.id(1)))};
  return {.set = instruction_set(of)};
}

Module::Integer Module::find_fixed_integer(Id id) const {
  const IdRecord& record = ids[id];
  const ConstantCell cell = constants.of(*this, record.inst);
  return {cell.bits, cell.is_fixed && kInt.scalar().matches(types[record.type])};
}

std::optional<int64_t> Module::fixed_signed_integer(Id id) const {
  const std::optional<uint64_t> value = fixed_integer(id);
  if (!value) return std::nullopt;
  const uint32_t unused_bits = 64 - std::clamp(type_of(id).width, 1U, 64U);
  return static_cast<int64_t>(*value << unused_bits) >> unused_bits;
}

DecorationList Module::member_decorations(Id structure, uint32_t member_index) const {
  // Clang 14 cannot compile libstdc++'s ranges::equal_range.
  const auto all = member_decorations(structure);
  const auto first = std::ranges::lower_bound(all, member_index, {}, &Decorated::member);
  const auto end = std::ranges::upper_bound(first, all.end(), member_index, {}, &Decorated::member);
  return {{first, end}, &decoration_table.index};
}

FunctionIndex Module::function_containing(InstIndex index) const {
  const std::span<const Function> all = functions.cells;
  const auto found = std::partition_point(all.begin(), all.end(), [=](const Function& function) {
    return function.insts.last <= index;
  });
  if (found == all.end() || !found->insts.contains(index)) return FunctionIndex::none;
  return FunctionIndex{static_cast<uint32_t>(found - all.begin())};
}

Inst Module::find_mode(FunctionIndex function, ExecutionMode mode) const {
  for (const InstIndex index : functions[function].modes) {
    if (inst(index).as<ExecutionMode>(2) == mode) return inst(index);
  }
  return {};
}

}  // namespace spvet
