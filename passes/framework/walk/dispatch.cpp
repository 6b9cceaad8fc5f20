#include "passes/framework/walk/dispatch.h"

#include <initializer_list>

#include "passes/framework/signature.h"
#include "passes/framework/triggers.h"

#include "passes/framework/walk/declare_checks.inc"

namespace spvet {
namespace {

using InstructionCheck = void (*)(Checker&, Inst);

struct Hook {
  InstructionCheck check;  // null for a signature
  uint16_t first_expect;   // the result's
  uint16_t expect_count;
};

// Calls `visit(opcodes, check, signature)` for each line that hooks an instruction.
template <class Visit>
constexpr void for_each_line(Visit visit) {
  using Opcodes = std::initializer_list<Op>;
  using Signature = std::initializer_list<Expect>;
#undef SPVET_ON
#define SPVET_ON(check, ...) visit(Opcodes{__VA_ARGS__}, check, Signature{});
#undef SPVET_ON_UNLESS
#define SPVET_ON_UNLESS(check, shortcut, ...) SPVET_ON(check, __VA_ARGS__)
#undef SPVET_SIGNATURE
#define SPVET_SIGNATURE(opcodes, ...) \
  visit(Opcodes{SPVET_UNWRAP opcodes}, nullptr, Signature{__VA_ARGS__});
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
}

struct Sizes {
  size_t hooks = 0;
  size_t expects = 0;
};

constexpr Sizes kSizes = [] {
  Sizes sizes;
  for_each_line([&](auto opcodes, InstructionCheck /*check*/, auto signature) {
    sizes.hooks += opcodes.size();
    sizes.expects += signature.size();
  });
  return sizes;
}();

struct HookTable {
  uint16_t starts[kOpcodeSlots + 1];
  Hook hooks[kSizes.hooks];
  Expect expects[kSizes.expects];
};

constexpr HookTable kTable = [] {
  HookTable table{};
  for_each_line([&](auto opcodes, InstructionCheck /*check*/, auto /*signature*/) {
    for (const Op opcode : opcodes) ++table.starts[grammar::slot(opcode)];
  });
  uint16_t total = 0;
  for (uint16_t& end : table.starts) end = total += end;
  uint16_t expects = 0;
  for_each_line([&](auto opcodes, InstructionCheck check, auto signature) {
    const Hook hook{check, expects, static_cast<uint16_t>(signature.size())};
    for (const Expect& expect : signature) table.expects[expects++] = expect;
    for (const Op opcode : opcodes) table.hooks[--table.starts[grammar::slot(opcode)]] = hook;
  });
  return table;
}();

constexpr size_t kSmallModuleWords = 2048;

SPVET_NOINLINE void empty(Arena& arena) { arena.reset(); }

using namespace trigger;  // the words that the manifests use

void run_variable_checks(Checker& checker) {
  const Triggers triggers(checker);
  bool is_any_awake = false;
#undef SPVET_ON_VARIABLE
#define SPVET_ON_VARIABLE(check, storage_classes, ...)   \
  const bool wakes_##check = triggers.hold(__VA_ARGS__); \
  is_any_awake |= wakes_##check;
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
  if (!is_any_awake) return;

  const Module& module = checker.module;
  for (const InstIndex index : module.global_variables) {
    const Inst variable = module.real_inst(index);
    const StorageClass storage{variable.data[3]};
#undef SPVET_ON_VARIABLE
#define SPVET_ON_VARIABLE(check, storage_classes, ...) \
  if (wakes_##check && is_one_of(storage, SPVET_UNWRAP storage_classes)) check(checker, variable);
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
  }
}

}  // namespace

void run_instruction_checks(Checker& checker, Inst inst) {
  const uint32_t slot = grammar::slot(inst.opcode);
  for (uint32_t row = kTable.starts[slot]; row < kTable.starts[slot + 1]; ++row) {
    const Hook& hook = kTable.hooks[row];
    if (hook.check != nullptr) {
      hook.check(checker, inst);
      continue;
    }
    const Expect& result = kTable.expects[hook.first_expect];
    check_signature(checker, inst, signature::first_word(result), result,
                    {&result + 1, hook.expect_count - 1U});
  }
  if (slot < grammar::kCommonOpcodes) return;
#undef SPVET_ON_RARE
#define SPVET_ON_RARE(check) check(checker, inst);
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
}

void run_use_checks(Checker& checker, Inst user, uint32_t word) {
#undef SPVET_ON_USE
#define SPVET_ON_USE(check) check(checker, user, word);
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
}

void run_function_checks(Checker& checker) {
#undef SPVET_ON_FUNCTION
#define SPVET_ON_FUNCTION(check, ...) \
  if (Triggers(checker).hold(__VA_ARGS__)) check(checker);
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
}

void run_module_checks(Checker& checker) {
  run_variable_checks(checker);
  // For a small module, emptying the scratch memory would cost more than most of the checks.
  const bool is_large = checker.module.words.size() > kSmallModuleWords;
#undef SPVET_ON_MODULE
#define SPVET_ON_MODULE(check, ...)          \
  if (Triggers(checker).hold(__VA_ARGS__)) { \
    if (is_large) empty(checker.scratch);    \
    check(checker);                          \
  }
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
}

}  // namespace spvet
