// What an entry point may list as its interface.
#include "passes/framework/checker.h"
#include "passes/interfaces/steps.h"

#include "passes/interfaces/lists.rules.inc"

namespace spvet {
namespace {

// Returns the number of distinct variables.
uint32_t read_list(Checker& checker, InterfaceFacts& facts, const EntryPoint& entry,
                   Vec<InterfaceVariable*>& listed) {
  const Module& module = checker.module;
  const Inst inst = module.real_inst(entry.inst);
  const StringOperand name{inst, entry.name_word};
  uint32_t distinct = 0;
  for (const uint32_t word : inst.words(entry.interface_word)) {
    const Id id{word};
    InterfaceVariable* variable = facts.variable(id);
    if (variable == nullptr) {
      const Inst definition = module.def(id);
      if (definition.exists())
        checker.report(rule::interface_not_listable, definition, name, id, "a global variable");
    } else if (!is_listable(module, variable->storage)) {
      checker.report(rule::interface_not_listable, variable->inst, name, id,
                     "an Input or Output variable");
    } else if (variable->last_lister != entry.inst) {
      variable->last_lister = entry.inst;
      ++distinct;
      listed.push(variable);
    } else if (module.version >= 4) {
      checker.report(rule::interface_listed_twice, variable->inst, name, id);
    } else if (variable->holds_builtins) {
      // Before SPIR-V 1.4 a list may repeat a variable, but a repeated built-in still counts twice.
      listed.push(variable);
    }
  }
  return distinct;
}

}  // namespace

void check_interface_lists(Checker& checker) {
  const Module& module = checker.module;
  Stages common_stages = Stages::all();
  for (const EntryPoint& entry : module.entry_points) {
    common_stages = common_stages & module.functions[entry.function].own_stages;
  }
  InterfaceFacts facts(checker);
  Vec<InterfaceVariable*> listed(checker.scratch);
  uint32_t fewest_listed = ~0U;
  for (const EntryPoint& entry : module.entry_points) {
    listed.truncate(0);
    const uint32_t distinct = read_list(checker, facts, entry, listed);
    if (distinct < fewest_listed) fewest_listed = distinct;
    if (listed.empty()) continue;
    const Arena::Mark mark = checker.scratch.mark();
    const Interface list{entry, listed.span(), common_stages};
    check_interface_members(checker, list);
    check_interface_qualifiers(checker, list);
    if (checker.vulkan()) check_interface_locations(checker, facts, list);
    if (checker.wants(Group::strict)) {
      check_interface_interpolation(checker, list);
      if (module.has(Capability::TransformFeedback)) check_interface_captures(checker, facts, list);
    }
    checker.scratch.rewind(mark);
  }
  check_statically_used_variables(checker, fewest_listed);
}

}  // namespace spvet
