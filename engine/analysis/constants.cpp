#include "engine/analysis/constants.h"

#include "engine/module/module.h"

namespace spvet {
namespace {

constexpr uint64_t kNumbers = bits_of(Op::Constant, Op::SpecConstant, Op::ConstantNull);
constexpr uint64_t kTrue = bits_of(Op::ConstantTrue, Op::SpecConstantTrue);
constexpr uint64_t kBools = kTrue | bits_of(Op::ConstantFalse, Op::SpecConstantFalse);

}  // namespace

ConstantColumn find_constants(const Module& module, Arena& arena) {
  const InstRange globals = module.section(Section::globals);
  const std::span<ConstantCell> cells = arena.zeroed<ConstantCell>(globals.size());
  for (const InstIndex index : globals) {
    const Op opcode = module.insts.opcode[index];
    if (!is_among(opcode, kNumbers | kBools)) continue;
    const Inst inst = module.real_inst(index);
    ConstantCell& cell = cells[raw(index) - raw(globals.first)];
    const bool is_fixed = opcode < Op::SpecConstantTrue;
    if (is_among(opcode, kNumbers)) {
      const uint64_t literal = uint64_t{inst.word(4)} << 32 | inst.word(3);
      cell = {only_if(opcode != Op::ConstantNull, literal), true, is_fixed};
    } else if (module.opcode_of(inst.id(1)) == Op::TypeBool) {
      cell = {one_if(is_among(opcode, kTrue)), true, is_fixed};
    }
  }
  return {globals.first, cells};
}

}  // namespace spvet
