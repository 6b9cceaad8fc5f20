#include <algorithm>

#include "engine/base/compiler.h"
#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

// For a module whose sections are out of order, or that has no memory model.
SPVET_COLD bool report_first_fault(const Module& module, Reporter& reporter) {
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

void check_single(const Module& module, Section section, Reporter& reporter) {
  const InstRange range = module.section(section);
  if (range.size() > 1) reporter.report(rule::declared_twice, next(range.first));
}

}  // namespace

bool find_sections(Module& module, const Index& found, Reporter& reporter) {
  const InstRange all = module.all_insts();
  InstIndex* const starts = module.section_starts;
  if (!found.has_ordered_sections || starts[raw(Section::memory_model) + 1] == InstIndex::none) {
    return report_first_fault(module, reporter);
  }

  // An empty section ends where it starts.
  InstIndex start = all.first;
  SPVET_UNROLL(16)
  for (uint32_t section = 0; section <= raw(Section::functions); ++section) {
    start = starts[section] = std::max(starts[section], start);
  }
  starts[raw(Section::graphs)] = starts[raw(Section::end)] = all.last;

  check_single(module, Section::memory_model, reporter);
  check_single(module, Section::sampler_addressing, reporter);
  return true;
}

}  // namespace spvet::decoding
