#include "engine/analysis/call_graph.h"
#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

void read_entry_points(Module& module) {
  const InstRange range = module.section(Section::entry_points);
  module.entry_points = module.arena.uninitialized<EntryPoint>(range.size());
  EntryPoint* entry = module.entry_points.data();
  for (const InstIndex index : range) {
    const Inst inst = module.real_inst(index);
    const uint32_t first = inst.is(Op::ConditionalEntryPointINTEL) ? 2 : 1;
    *entry = {index, inst.as<ExecutionModel>(first), module.function_index(inst.id(first + 1)),
              first + 2, inst.after_string(first + 2)};
    if (entry->function != FunctionIndex::none) {
      Function& function = module.functions[entry->function];
      function.stages = function.own_stages = function.own_stages | entry->model;
      module.entry_stages = module.entry_stages | entry->model;
    }
    ++entry;
  }
}

void read_modes(Module& module) {
  const InstRange range = module.section(Section::execution_modes);
  if (range.empty()) return;
  const auto owner = [&](InstIndex mode) {
    return module.function_index(module.real_inst(mode).id(1));
  };
  const Column<FunctionIndex, uint32_t> counts{
      module.arena.zeroed<uint32_t>(module.functions.cells.size())};
  for (const InstIndex mode : range) ++counts[owner(mode)];
  for (const InstIndex mode : range) {
    const FunctionIndex function = owner(mode);
    if (function == FunctionIndex::none) continue;
    std::span<InstIndex>& modes = module.functions[function].modes;
    if (modes.empty()) modes = module.arena.uninitialized<InstIndex>(counts[function]);
    modes[modes.size() - counts[function]--] = mode;
  }
}

// A depth-first search, which also finds the functions that reach a cycle. False if there is one.
bool order_functions(Module& module) {
  enum class State : uint8_t { unseen, open, done };
  struct Frame {
    FunctionIndex function;
    uint32_t next_call;
  };
  const Column<FunctionIndex, State> states{
      module.arena.zeroed<State>(module.functions.cells.size())};
  states[FunctionIndex::none] = State::done;
  Vec<FunctionIndex> order(module.arena, module.all_functions().size());
  bool is_acyclic = true;
  Vec<Frame> stack(module.arena);
  const auto open = [&](FunctionIndex function) {
    states[function] = State::open;
    stack.push({function, 0});
    module.declares_functions |= module.functions[function].blocks.empty();
  };

  for (const FunctionIndex root : module.all_functions()) {
    if (states[root] == State::unseen) open(root);
    while (!stack.empty()) {
      Frame& frame = stack.back();
      Function& caller = module.functions[frame.function];
      if (frame.next_call == caller.calls.size()) {
        states[frame.function] = State::done;
        order.push(stack.pop().function);
        continue;
      }
      const Call& call = caller.calls[frame.next_call];
      if (states[call.callee] == State::unseen) {
        open(call.callee);
        continue;
      }
      const Function& callee = module.functions[call.callee];
      module.calls_entry_point |= !callee.own_stages.empty();
      is_acyclic &= states[call.callee] != State::open;
      caller.reaches_recursion |=
          !is_acyclic && (states[call.callee] == State::open || callee.reaches_recursion);
      ++frame.next_call;
    }
  }
  module.callees_first = order.span();
  return is_acyclic;
}

void hand_stages_down(Module& module) {
  for (size_t left = module.callees_first.size(); left > 0; --left) {
    const Function& caller = module.functions[module.callees_first[left - 1]];
    for (const Call& call : caller.calls) {
      Stages& stages = module.functions[call.callee].stages;
      stages = stages | caller.stages;
    }
  }
  module.functions[FunctionIndex::none].stages = {};
}

SPVET_COLD void spread_stages_through_cycles(Module& module) {
  const FunctionBits bits = make_function_bits(module, module.arena);
  for (const FunctionIndex index : module.all_functions()) {
    bits[index] = module.functions[index].own_stages.bits();
  }
  spread_to_callees(module, bits, module.arena);
  for (const FunctionIndex index : module.all_functions()) {
    module.functions[index].stages = Stages::from_bits(static_cast<uint32_t>(bits[index]));
  }
}

}  // namespace

void build_call_graph(Module& module, const Index& found) {
  read_entry_points(module);
  read_modes(module);
  if (order_functions(module) && found.fast_paths) {
    hand_stages_down(module);
  } else {
    spread_stages_through_cycles(module);
  }
}

}  // namespace spvet::decoding
