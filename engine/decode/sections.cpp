#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

#include "engine/decode/layout.rules.inc"

namespace spvet::decoding {
namespace {

// For a module whose sections are out of order, or that has no memory model.
[[gnu::cold]] bool report_first_fault(const Module& module, Reporter& reporter) {
  Section current = Section::capabilities;
  for (const InstIndex index : module.all_insts()) {
    const Section home = placement(module.insts.opcode[index]).section;
    if (home < current) {
      return reporter.report(rule::section_order, index, describe(home), describe(current));
    }
    if (current < Section::memory_model && home > Section::memory_model) {
      return reporter.report(rule::memory_model_missing, index, module.insts.opcode[index]);
    }
    current = home;
  }
  return reporter.report(rule::memory_model_missing, kWholeModule, "the end of the module");
}

}  // namespace

bool find_sections(Module& module, Reporter& reporter) {
  const InstRange all = module.all_insts();
  InstIndex* const starts = module.section_starts;
  uint32_t current = 0;
  uint32_t steps = 0;  // its top bit is set by a step back
  for (const InstIndex index : all) {
    const Section home = placement(module.insts.opcode[index]).section;
    if (home >= Section::functions) break;
    steps |= raw(home) - current;
    current = raw(home);
    starts[size_t{current} + 1] = next(index);
  }
  if (steps >> 31 != 0 || starts[raw(Section::memory_model) + 1] == InstIndex::none) {
    return report_first_fault(module, reporter);
  }

  // An empty section ends where it starts.
  InstIndex start = all.first;
  for (uint32_t section = 0; section <= raw(Section::functions); ++section) {
    start = starts[section] = choose(starts[section] > start, starts[section], start);
  }
  starts[raw(Section::graphs)] = starts[raw(Section::end)] = all.last;

  for (const Section single : {Section::memory_model, Section::sampler_addressing}) {
    const InstRange range = module.section(single);
    if (range.size() > 1) reporter.report(rule::declared_twice, next(range.first));
  }
  return true;
}

}  // namespace spvet::decoding
