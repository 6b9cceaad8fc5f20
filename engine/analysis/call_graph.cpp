#include "engine/analysis/call_graph.h"

namespace spvet {

FunctionBits make_function_bits(const Module& module, Arena& arena) {
  return {arena.zeroed<uint64_t>(module.functions.cells.size())};
}

// Callers come first, so without recursion each function is visited once. With it, a function is
// visited again only when it gains a bit.
void spread_to_callees(const Module& module, FunctionBits bits, Arena& scratch) {
  const Column<FunctionIndex, bool> visited{scratch.zeroed<bool>(bits.cells.size())};
  Vec<FunctionIndex> pending(scratch);
  for (const FunctionIndex function : module.callees_first) pending.push(function);
  while (!pending.empty()) {
    const FunctionIndex caller = pending.pop();
    visited[caller] = true;
    for (const Call& call : module.functions[caller].calls) {
      if (call.callee == FunctionIndex::none || (bits[caller] & ~bits[call.callee]) == 0) continue;
      bits[call.callee] |= bits[caller];
      if (visited[call.callee]) pending.push(call.callee);
      visited[call.callee] = false;
    }
  }
}

FunctionBits functions_of(const Module& module, Stages stages, Arena& arena) {
  const FunctionBits bits = make_function_bits(module, arena);
  for (const FunctionIndex index : module.all_functions()) {
    bits[index] = (module.functions[index].stages & stages).bits();
  }
  return bits;
}

FunctionBits functions_under(const Module& module, ExecutionMode mode, Arena& arena) {
  const FunctionBits bits = make_function_bits(module, arena);
  for (const FunctionIndex index : module.all_functions()) {
    bits[index] = one_if(module.find_mode(index, mode).exists());
  }
  spread_to_callees(module, bits, arena);
  return bits;
}

}  // namespace spvet
