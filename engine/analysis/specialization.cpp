#include "engine/analysis/specialization.h"

namespace spvet {

Specialization::Specialization(Module& module, std::span<const SpecValue> given)
    : folder_(module, given, module.arena),
      causes_(module.arena.make<ValueCauses>(module, given, module.arena)) {
  ConstantColumn& column = module.constants;
  column.specialization_ = this;
  const InstRange globals = module.section(Section::globals);
  for (const InstIndex index : globals) {
    ConstantCell& cell = column.cells_[raw(index) - raw(globals.first)];
    if (!cell.may_change) continue;
    const Inst inst = module.real_inst(index);
    const Type& type = module.result_type(inst);
    const std::optional<uint64_t> bits = folder_.store().bits(folder_.value_of(inst.id(2)));
    if (!bits || !type.is_scalar() || !folding::is_foldable(type)) continue;
    cell.bits = folding::as_literal(*bits, type);
    cell.has_value = cell.is_fixed = true;
    column.has_negative_ |=
        type.scalar == kSignedBit && folding::sign_extended(*bits, type.width) < 0;
  }
  for (const TypeIndex index : module.types_but_pointers) {
    module.types[index].count = folder_.count_of(module.types[index]);
  }
}

}  // namespace spvet
