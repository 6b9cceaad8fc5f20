#include "passes/framework/walk/walk.h"

#include "passes/framework/walk/dispatch.h"
#include "passes/framework/walk/fast_paths.h"

namespace spvet {
namespace {

// Its callers are rare, and can share one copy of the loop.
SPVET_NOINLINE void check_outside_blocks(Checker& checker, InstRange range) {
  check_instructions(checker, range);
}

// What stands between blocks goes with the next one, and the function's two ends with its blocks.
void walk_blocks(Checker& checker, const Function& function) {
  const uint32_t offset = raw(function.blocks.first);
  if (function.blocks.size() == 1) {
    checker.walk.intervals[function.blocks.first] = {offset, 1};
  } else {
    const Cfg& cfg = checker.current.cfg();
    for (Node node = 0; node < cfg.size(); ++node) {
      const Dominators::Interval interval = cfg.dominators().interval(node);
      checker.walk.intervals[cfg.block(node)] = {interval.size == 0 ? 0 : interval.first + offset,
                                                 interval.size};
    }
  }

  InstIndex from = function.insts.first;
  for (const BlockIndex block : function.blocks) {
    const bool is_last = next(block) == function.blocks.last;
    const InstIndex to =
        is_last ? function.insts.last : next(checker.module.blocks[block].terminator);
    checker.current.enter_block(raw(block) - offset);
    checker.walk.position = checker.walk.intervals[block].first;
    check_instructions(checker, {from, to});
    from = to;
  }
  checker.current.enter_block(kNoNode);
  checker.walk.position = 0;
}

void record_uses(Checker& checker, FunctionIndex index, uint32_t first_use) {
  checker.facts.variable_uses[index] = checker.walk.use_log.span().subspan(first_use);
}

}  // namespace

void walk_module_scope(Checker& checker) {
  const Module& module = checker.module;
  const uint32_t first_use = checker.walk.use_log.size();
  check_before_functions(checker);
  InstIndex from = module.section(Section::functions).first;
  for (const Function& function : module.functions.cells.subspan(1)) {
    if (from != function.insts.first) check_outside_blocks(checker, {from, function.insts.first});
    from = function.insts.last;
  }
  if (from != module.all_insts().last)
    check_outside_blocks(checker, {from, module.all_insts().last});
  record_uses(checker, FunctionIndex::none, first_use);
}

void walk_function(Checker& checker, FunctionIndex index) {
  const Function& function = checker.module.functions[index];
  const uint32_t first_use = checker.walk.use_log.size();
  checker.scratch.reset();
  checker.current.enter(index);
  if (function.blocks.empty()) {
    check_outside_blocks(checker, function.insts);
  } else {
    walk_blocks(checker, function);
  }
  record_uses(checker, index, first_use);
  if (!function.blocks.empty()) run_function_checks(checker);
  checker.current.enter(FunctionIndex::none);
}

}  // namespace spvet
