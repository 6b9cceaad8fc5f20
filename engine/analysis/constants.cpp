#include "engine/analysis/constants.h"

#include "engine/module/module.h"

namespace spvet {
namespace {

constexpr uint64_t kNumbers = bits_of(Op::Constant, Op::SpecConstant, Op::ConstantNull);
constexpr uint64_t kTrue = bits_of(Op::ConstantTrue, Op::SpecConstantTrue);
constexpr uint64_t kBools = kTrue | bits_of(Op::ConstantFalse, Op::SpecConstantFalse);

ConstantCell read_constant(const Module& module, InstIndex definition) {
  const Inst inst = module.inst(definition);
  const bool may_change = grammar::declares_spec_constant(inst.opcode);
  if (is_among(inst.opcode, kNumbers)) {
    const uint64_t literal = uint64_t{inst.word(4)} << 32 | inst.word(3);
    return {only_if(!inst.is(Op::ConstantNull), literal), true, !may_change, may_change};
  }
  if (!is_among(inst.opcode, kBools) || module.opcode_of(inst.id(1)) != Op::TypeBool) {
    return {0, false, false, may_change};
  }
  return {one_if(is_among(inst.opcode, kTrue)), true, !may_change, may_change};
}

}  // namespace

ConstantColumn::ConstantColumn(const Module& module, Arena& arena)
    : cells_(arena.uninitialized<ConstantCell>(module.section(Section::globals).size())),
      was_asked_(arena.make<std::atomic<bool>>(false)) {
  ConstantCell* cell = cells_.data();
  for (const InstIndex index : module.section(Section::globals))
    *cell++ = read_constant(module, index);
}

bool ConstantColumn::is_needed(const Module& module) {
  return module.uses(Op::SpecConstant) || module.uses(Op::SpecConstantTrue) ||
         module.uses(Op::SpecConstantFalse) || module.uses(Op::SpecConstantComposite) ||
         module.uses(Op::SpecConstantOp) || module.uses(Op::SpecConstantCompositeReplicateEXT);
}

ConstantCell ConstantColumn::of(const Module& module, InstIndex definition) const {
  const uint32_t row = raw(definition) - raw(module.section(Section::globals).first);
  if (row >= cells_.size()) return read_constant(module, definition);
  // Threads share the flag's cache line, so only the first writes to it.
  if (cells_[row].may_change && !was_asked_->load(std::memory_order_relaxed)) {
    was_asked_->store(true, std::memory_order_relaxed);
  }
  return cells_[row];
}

}  // namespace spvet
