#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

#include "engine/decode/layout.rules.inc"

namespace spvet::decoding {

bool find_sections(Module& module, Reporter& reporter) {
  const InstRange all = module.all_insts();
  Section current = Section::capabilities;
  module.section_starts[0] = all.first;
  const auto advance_to = [&](Section section, InstIndex start) {
    while (current < section) {
      current = next(current);
      module.section_starts[raw(current)] = start;
    }
  };

  InstIndex index = all.first;
  for (; index != all.last; index = next(index)) {
    const Section home = placement(module.insts.opcode[index]).section;
    if (home == current) continue;
    if (home < current) {
      return reporter.report(rule::section_order, index, describe(home), describe(current));
    }
    if (current < Section::memory_model && home > Section::memory_model) {
      return reporter.report(rule::memory_model_missing, index, module.insts.opcode[index]);
    }
    if (home >= Section::functions) break;
    advance_to(home, index);
  }
  if (current < Section::memory_model) {
    return reporter.report(rule::memory_model_missing, kWholeModule, "the end of the module");
  }
  advance_to(Section::functions, index);
  advance_to(Section::end, all.last);

  for (const Section single : {Section::memory_model, Section::sampler_addressing}) {
    const InstRange range = module.section(single);
    if (range.size() > 1) reporter.report(rule::declared_twice, next(range.first));
  }
  return true;
}

}  // namespace spvet::decoding
