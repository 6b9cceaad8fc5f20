#include "passes/framework/summary/summarize.h"

#include "passes/framework/summary/builder.h"

namespace spvet {
namespace {

void add_spec_constants(pipeline::SummaryBuilder& builder) {
  const Module& module = builder.module;
  if (!module.uses(Decoration::SpecId)) return;
  for (const InstIndex index : module.section(Section::globals)) {
    const Inst inst = module.real_inst(index);
    if (!inst.is(Op::SpecConstant, Op::SpecConstantTrue, Op::SpecConstantFalse)) continue;
    const Decorated* spec_id = module.find_decoration(inst.id(2), Decoration::SpecId);
    if (spec_id == nullptr) continue;
    builder.add(pipeline::SpecConstant{
        .inst = builder.cite(index),
        .name = builder.name_of(inst.id(2)),
        .id = spec_id->value,
        .type = pipeline::part_of(module.result_type(inst)),
        .default_bits = {inst.is(Op::SpecConstantTrue) ? 1 : inst.word(3), inst.word(4)}});
  }
}

}  // namespace

pipeline::Summary summarize(Checker& checker) {
  pipeline::SummaryBuilder builder(checker);
  add_spec_constants(builder);
  EntryFacts facts(checker);
  const size_t count = checker.module.entry_points.size();
  for (uint32_t index = 0; index < count && !builder.is_too_large(); ++index) {
    facts.enter(index);
    pipeline::Entry entry{.inst = builder.cite(facts.point().inst),
                          .name = builder.add_text(facts.inst().string(facts.point().name_word)),
                          .model = facts.model()};
    add_ports(builder, facts, entry);
    add_resources(builder, facts, entry);
    add_traits(builder, facts, entry);
    builder.add(entry);
  }
  return builder.finish();
}

}  // namespace spvet
