#include "passes/walk/dispatch.h"

#include <initializer_list>

#include "passes/walk/declare_checks.inc"

namespace spvet {
namespace {

using InstructionCheck = void (*)(Checker&, Inst);

template <class Visit>
constexpr void for_each_hook(Visit visit) {
  const auto visit_all = [&](InstructionCheck check, std::initializer_list<Op> opcodes) {
    for (const Op opcode : opcodes) visit(check, opcode);
  };
#undef SPVET_ON
#define SPVET_ON(check, ...) visit_all(check, {__VA_ARGS__});
#include "passes/all.rules.inc"
#include "passes/mute_hooks.inc"
}

constexpr size_t count_hooks() {
  size_t count = 0;
  for_each_hook([&](InstructionCheck /*check*/, Op /*opcode*/) { ++count; });
  return count;
}

struct HookTable {
  uint16_t starts[kOpcodeLimit + 1];
  InstructionCheck checks[count_hooks()];
};

constexpr HookTable sort_hooks() {
  HookTable table{};
  for_each_hook([&](InstructionCheck /*check*/, Op opcode) { ++table.starts[raw(opcode)]; });
  uint16_t total = 0;
  for (uint16_t& end : table.starts) end = total += end;
  for_each_hook([&](InstructionCheck check, Op opcode) {
    table.checks[--table.starts[raw(opcode)]] = check;
  });
  return table;
}

constexpr HookTable kHooks = sort_hooks();

}  // namespace

void run_instruction_checks(Checker& checker, Inst inst) {
  const uint32_t end = kHooks.starts[raw(inst.opcode) + 1];
  for (uint32_t row = kHooks.starts[raw(inst.opcode)]; row < end; ++row) {
    kHooks.checks[row](checker, inst);
  }
}

void run_use_checks(Checker& checker, Inst user, uint32_t word) {
#undef SPVET_ON_USE
#define SPVET_ON_USE(check) check(checker, user, word);
#include "passes/all.rules.inc"
#include "passes/mute_hooks.inc"
}

void run_function_checks(Checker& checker) {
#undef SPVET_ON_FUNCTION
#define SPVET_ON_FUNCTION(check) check(checker);
#include "passes/all.rules.inc"
#include "passes/mute_hooks.inc"
}

void run_module_checks(Checker& checker) {
#undef SPVET_ON_MODULE
#define SPVET_ON_MODULE(check) \
  checker.scratch.reset();     \
  check(checker);
#include "passes/all.rules.inc"
#include "passes/mute_hooks.inc"
}

}  // namespace spvet
