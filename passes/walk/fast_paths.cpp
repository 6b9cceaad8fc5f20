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

using Step = void (*)(Checker&, const uint32_t* data, InstIndex index);

Inst view(const uint32_t* data, InstIndex index) {
  return {data, index, static_cast<uint16_t>(data[0] >> 16), static_cast<Op>(data[0])};
}

[[gnu::noinline]] void general_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = view(data, index);
  if (check_operands(checker, inst)) run_instruction_checks(checker, inst);
}

void listed_values_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = view(data, index);
  if (!PlainOperands(checker, inst).values_as_listed()) return general_step(checker, data, index);
  run_instruction_checks(checker, inst);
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

template <class IsPlain, Op kOpcode, Op... kOthers>
void fast_step(Checker& checker, const uint32_t* __restrict data, InstIndex index) {
  static_assert((have_same_checks(kOpcode, kOthers) && ...));
  Inst inst = view(data, index);
  if constexpr (sizeof...(kOthers) == 0) inst.opcode = kOpcode;  // for the checks to fold
  if (!IsPlain{}(PlainOperands(checker, inst))) [[unlikely]] {
    return general_step(checker, data, index);
  }
#undef SPVET_ON
#define SPVET_ON(check, ...) \
  if constexpr (lists({__VA_ARGS__}, kOpcode)) check(checker, inst);
#undef SPVET_SIGNATURE
#define SPVET_SIGNATURE(opcodes, ...)                   \
  if constexpr (lists({SPVET_UNWRAP opcodes}, kOpcode)) \
    signature::check_unrolled(checker, inst, __VA_ARGS__);
#include "passes/all.rules.inc"
#include "passes/mute_hooks.inc"
}

struct StepTable {
  Step of_opcode[grammar::kCommonOpcodes + 1];  // the last is for all rare ones

  template <Op... kOpcodes, class IsPlain>
  constexpr void add(IsPlain /*is_plain*/) {
    for (const Op opcode : {kOpcodes...}) of_opcode[raw(opcode)] = fast_step<IsPlain, kOpcodes...>;
  }
};

constexpr StepTable make_steps() {
  StepTable table{};
  for (Step& step : table.of_opcode) step = listed_values_step;
#define SPVET_STEP(condition, ...) \
  table.add<__VA_ARGS__>([](const PlainOperands& is) { return condition; });
#include "passes/walk/fast_paths.inc"
  return table;
}

constexpr StepTable kSteps = make_steps();

}  // namespace

void check_instructions(Checker& checker, InstRange range) {
  const uint32_t* words = checker.module.words.data();
  const uint32_t* first_words = checker.module.insts.first_word.cells.data();
  const Op* opcodes = checker.module.insts.opcode.cells.data();
  if (!checker.options.fast_paths) [[unlikely]] {
    for (const InstIndex index : range)
      general_step(checker, words + first_words[raw(index)], index);
    return;
  }
  for (size_t row = raw(range.first); row < raw(range.last); ++row) {
    const Step step = kSteps.of_opcode[std::min(raw(opcodes[row]), grammar::kCommonOpcodes)];
    step(checker, words + first_words[row], InstIndex{static_cast<uint32_t>(row)});
  }
}

}  // namespace spvet
