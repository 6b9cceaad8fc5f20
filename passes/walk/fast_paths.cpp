// A fast path differs from the general one only in how it gets to the opcode's checks: one jump
// leads to an unrolled test of the operands, and to direct calls.
#include "passes/walk/fast_paths.h"

#include <algorithm>

#include "passes/operands/operands.h"
#include "passes/signature.h"
#include "passes/walk/dispatch.h"
#include "passes/walk/plain_operands.h"

#include "passes/walk/declare_checks.inc"

namespace spvet {
namespace {

[[gnu::always_inline]] inline Inst view(const uint32_t* data, InstIndex index) {
  return {data, index, static_cast<uint16_t>(data[0] >> 16), static_cast<Op>(data[0])};
}

[[gnu::noinline]] void general_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = view(data, index);
  if (check_operands(checker, inst)) run_instruction_checks(checker, inst);
}

[[gnu::noinline]] bool try_listed_values(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = view(data, index);
  if (!PlainOperands(checker, inst).values_as_listed()) return false;
  run_instruction_checks(checker, inst);
  return true;
}

constexpr bool lists(std::initializer_list<Op> opcodes, Op wanted) {
  for (const Op opcode : opcodes) {
    if (opcode == wanted) return true;
  }
  return false;
}

// Whether the same lines of the manifests hook both.
constexpr bool have_same_checks(Op a, Op b) {
  bool same = true;
#undef SPVET_ON
#define SPVET_ON(check, ...) same &= lists({__VA_ARGS__}, a) == lists({__VA_ARGS__}, b);
#undef SPVET_SIGNATURE
#define SPVET_SIGNATURE(opcodes, ...) SPVET_ON(, SPVET_UNWRAP opcodes)
#include "passes/all.rules.inc"
#include "passes/mute_hooks.inc"
  return same;
}

template <Op kOpcode, Op... kOthers>
[[gnu::always_inline]] inline bool run_checks(Checker& checker, Inst inst) {
  static_assert((have_same_checks(kOpcode, kOthers) && ...));
  if constexpr (sizeof...(kOthers) == 0) inst.opcode = kOpcode;  // for the checks to fold
#undef SPVET_ON
#define SPVET_ON(check, ...) \
  if constexpr (lists({__VA_ARGS__}, kOpcode)) check(checker, inst);
#undef SPVET_SIGNATURE
#define SPVET_SIGNATURE(opcodes, ...)                   \
  if constexpr (lists({SPVET_UNWRAP opcodes}, kOpcode)) \
    signature::check_unrolled(checker, inst, __VA_ARGS__);
#include "passes/all.rules.inc"
#include "passes/mute_hooks.inc"
  return true;
}

// The row of fast_paths.inc that has each opcode, counted from 1. The last is for all rare ones.
struct Steps {
  uint8_t of_opcode[grammar::kCommonOpcodes + 1] = {};

  constexpr Steps() {
    uint8_t row = 0;
    const auto add = [&](std::initializer_list<Op> opcodes) {
      ++row;
      for (const Op opcode : opcodes) of_opcode[raw(opcode)] = row;
    };
#define SPVET_STEP(condition, ...) add({__VA_ARGS__});
#include "passes/walk/fast_paths.inc"
#undef SPVET_STEP
  }

  template <class... Others>
  constexpr uint8_t of(Op opcode, Others... /*of_same_row*/) const {
    return of_opcode[std::min(raw(opcode), grammar::kCommonOpcodes)];
  }
};

constexpr Steps kSteps;

// False, with nothing done, on any doubt.
[[gnu::always_inline]] inline bool try_fast_step(Checker& checker, const uint32_t* data,
                                                 InstIndex index) {
  switch (kSteps.of(static_cast<Op>(data[0]))) {
#define SPVET_STEP(condition, ...)                                  \
  case kSteps.of(__VA_ARGS__): {                                    \
    const PlainOperands is(checker, view(data, index));             \
    return (condition) && run_checks<__VA_ARGS__>(checker, view(data, index)); \
  }
#include "passes/walk/fast_paths.inc"
#undef SPVET_STEP
    default:
      return try_listed_values(checker, data, index);
  }
}

}  // namespace

// One function holds all steps, since a call would cost a quarter as much as a step.
[[gnu::noinline]] void check_instructions(Checker& checker, InstRange range) {
  const uint32_t* words = checker.module.words.data();
  const uint32_t* first_words = checker.module.insts.first_word.cells.data();
  if (!checker.options.fast_paths) [[unlikely]] {
    for (const InstIndex index : range) general_step(checker, words + first_words[raw(index)], index);
    return;
  }
  for (const InstIndex index : range) {
    const uint32_t* data = words + first_words[raw(index)];
    if (!try_fast_step(checker, data, index)) [[unlikely]] {
      general_step(checker, data, index);
    }
  }
}

}  // namespace spvet
