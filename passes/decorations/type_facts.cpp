#include "passes/decorations/type_facts.h"

namespace spvet {

TypeFacts::TypeFacts(Checker& checker)
    : module_(checker.module), rows_{checker.kept.zeroed<Row>(module_.types.cells.size())} {
  for (const Type& type : module_.all_types()) {
    Row& facts = rows_[module_.index_of(type)];
    facts.innermost = module_.index_of(type);
    if (type.is_struct()) {
      for (const uint32_t member : module_.inst(type.inst).words(2)) {
        const Type& part = module_.type(Id{member});
        add_part(facts, part);
        facts.block_kinds |= row(part).block_kinds;
      }
      for (const Decoration kind : {Decoration::Block, Decoration::BufferBlock}) {
        if (!module_.has_decoration(type.id, kind)) continue;
        facts.block = type.id;
        facts.block_kinds |= static_cast<uint8_t>(DecorationTable::filter_bit(kind));
      }
    } else if (type.is_array()) {
      facts.innermost = row(type.element()).innermost;
      add_part(facts, type.element());
    } else {
      facts.holds_descriptor = row(type.element()).holds_descriptor ||
                               type.is(Op::TypeImage, Op::TypeSampler, Op::TypeBufferEXT,
                                       Op::TypeAccelerationStructureKHR, Op::TypeTensorARM);
    }
  }
}

void TypeFacts::add_part(Row& whole, const Type& part) const {
  whole.holds_descriptor |= row(part).holds_descriptor;
  if (whole.nested_block == Id::none) whole.block = whole.nested_block = row(part).block;
}

}  // namespace spvet
