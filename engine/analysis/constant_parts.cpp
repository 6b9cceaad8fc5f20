#include "engine/analysis/constant_parts.h"

#include "engine/analysis/specialization.h"

namespace spvet {

std::optional<uint64_t> constant_part(const Module& module, Id composite,
                                      std::initializer_list<uint32_t> indexes) {
  const Type* type = &module.type_of(composite);
  for (const uint32_t index : indexes) {
    if (index >= type->count) return std::nullopt;
    type = type->is_struct() ? &module.member(*type, index) : &type->element();
  }
  if (!type->is_scalar()) return std::nullopt;

  if (const Specialization* specialization = module.constants.specialization()) {
    const folding::ValueStore& store = specialization->folder().store();
    folding::ValueIndex value = specialization->folder().value_of(composite);
    for (const uint32_t index : indexes) value = store.part(value, index);
    const std::optional<uint64_t> bits = store.bits(value);
    return bits ? std::optional(folding::as_literal(*bits, *type)) : std::nullopt;
  }
  for (const uint32_t index : indexes) {
    if (module.opcode_of(composite) == Op::ConstantNull) return 0;
    composite = listed_part(module, composite, index);
  }
  return module.constant_value(composite);
}

Id listed_part(const Module& module, Id composite, uint32_t index) {
  const Inst inst = module.def(composite);
  if (inst.is(Op::ConstantCompositeReplicateEXT, Op::SpecConstantCompositeReplicateEXT)) {
    return inst.id(3);
  }
  const bool is_listed =
      inst.is(Op::ConstantComposite, Op::SpecConstantComposite) && index < inst.size;
  return is_listed ? inst.id(3 + index) : Id::none;
}

}  // namespace spvet
