#include <algorithm>

#include "engine/decode/placement.h"
#include "engine/decode/steps.h"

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
  size_t current = 0;
  bool is_in_order = true;
  for (size_t row = raw(all.first); row != raw(all.last);) {
    const size_t home = raw(placement(module.insts.opcode.cells[row++]).section);
    if (home < current || home >= raw(Section::functions)) {
      is_in_order = home >= current;
      break;
    }
    current = home;
    starts[current + 1] = InstIndex{static_cast<uint32_t>(row)};
  }
  if (!is_in_order || starts[raw(Section::memory_model) + 1] == InstIndex::none) {
    return report_first_fault(module, reporter);
  }

  // An empty section ends where it starts.
  InstIndex start = all.first;
  for (uint32_t section = 0; section <= raw(Section::functions); ++section) {
    start = starts[section] = std::max(starts[section], start);
  }
  starts[raw(Section::graphs)] = starts[raw(Section::end)] = all.last;

  for (const Section single : {Section::memory_model, Section::sampler_addressing}) {
    const InstRange range = module.section(single);
    if (range.size() > 1) reporter.report(rule::declared_twice, next(range.first));
  }
  return true;
}

}  // namespace spvet::decoding
