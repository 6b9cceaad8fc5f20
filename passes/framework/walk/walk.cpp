#include "passes/framework/walk/walk.h"

#include "passes/framework/walk/dispatch.h"
#include "passes/framework/walk/fast_paths.h"

namespace spvet {
namespace {

// Its callers are rare, and can share one copy of the loop.
[[gnu::noinline]] void check_outside_blocks(Checker& checker, InstRange range) {
  check_instructions(checker, range);
}

}  // namespace

void Walk::module_scope() {
  const Module& module = checker_.module;
  const uint32_t first_use = checker_.use_log_.size();
  check_before_functions(checker_);
  InstIndex from = module.section(Section::functions).first;
  for (const Function& function : module.functions.cells.subspan(1)) {
    if (from != function.insts.first) check_outside_blocks(checker_, {from, function.insts.first});
    from = function.insts.last;
  }
  if (from != module.all_insts().last)
    check_outside_blocks(checker_, {from, module.all_insts().last});
  record_uses(FunctionIndex::none, first_use);
}

void Walk::function(FunctionIndex index) {
  const Function& function = checker_.module.functions[index];
  const uint32_t first_use = checker_.use_log_.size();
  checker_.scratch.reset();
  checker_.function_ = index;
  if (function.blocks.empty()) {
    check_outside_blocks(checker_, function.insts);
  } else {
    blocks(function);
  }
  record_uses(index, first_use);
  if (!function.blocks.empty()) run_function_checks(checker_);
  checker_.function_ = FunctionIndex::none;
  checker_.cfg_ = nullptr;
}

// What stands between blocks goes with the next one, and the function's two ends with its blocks.
void Walk::blocks(const Function& function) {
  const uint32_t offset = raw(function.blocks.first);
  if (function.blocks.size() == 1) {
    checker_.intervals_[function.blocks.first] = {offset, 1};
  } else {
    const Cfg& cfg = checker_.cfg();
    for (Node node = 0; node < cfg.size(); ++node) {
      const Dominators::Interval interval = cfg.dominators().interval(node);
      checker_.intervals_[cfg.block(node)] = {interval.size == 0 ? 0 : interval.first + offset,
                                              interval.size};
    }
  }

  InstIndex from = function.insts.first;
  for (const BlockIndex block : function.blocks) {
    const bool is_last = next(block) == function.blocks.last;
    const InstIndex to =
        is_last ? function.insts.last : next(checker_.module.blocks[block].terminator);
    checker_.node_ = raw(block) - offset;
    checker_.position_ = checker_.intervals_[block].first;
    check_instructions(checker_, {from, to});
    from = to;
  }
  checker_.node_ = kNoNode;
  checker_.position_ = 0;
}

void Walk::record_uses(FunctionIndex index, uint32_t first_use) {
  checker_.variable_uses_[index] = checker_.use_log_.span().subspan(first_use);
}

}  // namespace spvet
