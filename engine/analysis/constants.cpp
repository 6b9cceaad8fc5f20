#include "engine/analysis/constants.h"

#include "engine/module/module.h"

namespace spvet {
namespace {

constexpr uint64_t kNumbers = bits_of(Op::Constant, Op::SpecConstant, Op::ConstantNull);
constexpr uint64_t kTrue = bits_of(Op::ConstantTrue, Op::SpecConstantTrue);
constexpr uint64_t kBools = kTrue | bits_of(Op::ConstantFalse, Op::SpecConstantFalse);

ConstantCell read_constant(const Module& module, InstIndex definition) {
  const Inst inst = module.inst(definition);
  const bool is_fixed = inst.opcode < Op::SpecConstantTrue;
  if (is_among(inst.opcode, kNumbers)) {
    const uint64_t literal = uint64_t{inst.word(4)} << 32 | inst.word(3);
    return {only_if(!inst.is(Op::ConstantNull), literal), true, is_fixed};
  }
  if (!is_among(inst.opcode, kBools) || module.opcode_of(inst.id(1)) != Op::TypeBool) return {};
  return {one_if(is_among(inst.opcode, kTrue)), true, is_fixed};
}

}  // namespace

ConstantColumn::ConstantColumn(const Module& module, Arena& arena)
    : cells_(arena.uninitialized<ConstantCell>(module.section(Section::globals).size())) {
  ConstantCell* cell = cells_.data();
  for (const InstIndex index : module.section(Section::globals))
    *cell++ = read_constant(module, index);
}

bool ConstantColumn::is_needed(const Module& module) {
  return module.uses(Op::SpecConstant) || module.uses(Op::SpecConstantTrue) ||
         module.uses(Op::SpecConstantFalse);
}

ConstantCell ConstantColumn::of(const Module& module, InstIndex definition) const {
  const uint32_t row = raw(definition) - raw(module.section(Section::globals).first);
  return row < cells_.size() ? cells_[row] : read_constant(module, definition);
}

}  // namespace spvet
