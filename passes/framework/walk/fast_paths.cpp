// A fast path differs from the general one only in how it gets to the opcode's checks: one jump
// leads to an unrolled test of the operands, and to direct calls.
#include "passes/framework/walk/fast_paths.h"

#include <algorithm>

#include "engine/grammar/common_shapes.h"
#include "passes/framework/operands/operands.h"
#include "passes/framework/signature.h"
#include "passes/framework/walk/dispatch.h"
#include "passes/framework/walk/listed_operands.h"
#include "passes/framework/walk/plain_operands.h"

#include "passes/framework/walk/declare_checks.inc"

namespace spvet {
namespace {

using Step = void (*)(Checker&, const uint32_t* data, InstIndex index);

SPVET_NOINLINE void general_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = Inst::at(data, index);
  if (check_operands(checker, inst)) run_instruction_checks(checker, inst);
}

SPVET_NOINLINE void listed_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = Inst::at(data, index);
  if (!has_operands_as_listed(checker, inst)) return general_step(checker, data, index);
  run_instruction_checks(checker, inst);
}

// So that a step need not put its Inst together for a check that it seldom calls.
template <void (*kCheck)(Checker&, Inst)>
SPVET_NOINLINE void check_aside(Checker& checker, const uint32_t* data, InstIndex index) {
  kCheck(checker, Inst::at(data, index));
}

constexpr bool lists(std::initializer_list<Op> opcodes, Op wanted) {
  for (const Op opcode : opcodes) {
    if (opcode == wanted) return true;
  }
  return false;
}

constexpr Op kNoOpcode{UINT16_MAX};

// Whether the same lines of the manifests hook both.
constexpr bool have_same_checks(Op a, Op b) {
  bool same = true;
#undef SPVET_ON
#define SPVET_ON(check, ...) same &= lists({__VA_ARGS__}, a) == lists({__VA_ARGS__}, b);
#undef SPVET_ON_UNLESS
#define SPVET_ON_UNLESS(check, shortcut, ...) SPVET_ON(, __VA_ARGS__)
#undef SPVET_SIGNATURE
#define SPVET_SIGNATURE(opcodes, ...) SPVET_ON(, SPVET_UNWRAP opcodes)
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
  return same;
}

template <class IsPlain, Op kOpcode, Op... kOthers>
void fast_step(Checker& checker, const uint32_t* SPVET_RESTRICT data, InstIndex index) {
  static_assert((have_same_checks(kOpcode, kOthers) && ...));
  Inst inst = Inst::at(data, index);
  if constexpr (sizeof...(kOthers) == 0) inst.opcode = kOpcode;  // for the checks to fold
  // The decoder has seen to it, and the checks need not test for these words.
  constexpr uint32_t kTooFewWords =
      std::min({grammar::kCommonShapes[raw(kOpcode)].too_few_words,
                grammar::kCommonShapes[raw(kOthers)].too_few_words...});
  SPVET_ASSUME(inst.size > kTooFewWords);
  if (!IsPlain{}(PlainOperands(checker, inst))) [[unlikely]] {
    return listed_step(checker, data, index);
  }
#undef SPVET_ON
#define SPVET_ON(check, ...) \
  if constexpr (lists({__VA_ARGS__}, kOpcode)) check(checker, inst);
#undef SPVET_ON_UNLESS
#define SPVET_ON_UNLESS(check, shortcut, ...)    \
  if constexpr (lists({__VA_ARGS__}, kOpcode)) { \
    if (!shortcut(checker, inst)) [[unlikely]]   \
      check_aside<check>(checker, data, index);  \
  }
#undef SPVET_SIGNATURE
#define SPVET_SIGNATURE(opcodes, ...)                   \
  if constexpr (lists({SPVET_UNWRAP opcodes}, kOpcode)) \
    signature::check_unrolled(checker, inst, __VA_ARGS__);
#include "passes/all.rules.inc"
#include "passes/framework/mute_hooks.inc"
}

struct StepTable {
  Step of_opcode[grammar::kCommonOpcodes];

  template <Op... kOpcodes, class IsPlain>
  constexpr void add(IsPlain /*is_plain*/) {
    for (const Op opcode : {kOpcodes...}) of_opcode[raw(opcode)] = fast_step<IsPlain, kOpcodes...>;
  }
};

constexpr StepTable make_steps() {
  StepTable table{};
  for (Step& step : table.of_opcode) step = listed_step;
#define SPVET_STEP(condition, ...) \
  table.add<__VA_ARGS__>([](const PlainOperands& is) { return condition; });
#include "passes/framework/walk/fast_paths.inc"
  return table;
}

constexpr StepTable kSteps = make_steps();

SPVET_ALWAYS_INLINE inline Step step_of(Op opcode) {
  return raw(opcode) < grammar::kCommonOpcodes ? kSteps.of_opcode[raw(opcode)] : listed_step;
}

// The jump to a step is often mispredicted. Its target is fetched a step early, so that the
// processor finds out at once.
SPVET_ALWAYS_INLINE inline void take_steps(Checker& checker, InstRange range) {
  const Op* const opcodes = checker.module.insts.opcode.cells.data();
  const uint32_t* data = checker.module.real_inst(range.first).data;
  Step following = step_of(opcodes[raw(range.first)]);
  for (size_t row = raw(range.first); row != raw(range.last); ++row) {
    const Step step = following;
    const uint32_t* const current = data;
    following = step_of(opcodes[row + 1]);
    data += current[0] >> 16;
    step(checker, current, InstIndex{static_cast<uint32_t>(row)});
  }
}

SPVET_COLD void take_general_steps(Checker& checker, InstRange range) {
  for (const InstIndex index : range) general_step(checker, checker.module.inst(index).data, index);
}

}  // namespace

void check_before_functions(Checker& checker) {
  const Module& module = checker.module;
  const InstIndex first = module.all_insts().first;
  const InstRange annotations = module.section(Section::annotations);
  const InstRange globals = module.section(Section::globals);
  if (!checker.options.fast_paths) return take_general_steps(checker, {first, globals.last});
  take_steps(checker, {first, annotations.first});
  const bool is_shader = module.has(Capability::Shader);
  if (is_shader) {
    static_assert(have_same_checks(Op::Decorate, kNoOpcode) &&
                      have_same_checks(Op::MemberDecorate, kNoOpcode),
                  "a hook would not run for the usual annotations");
    for (const InstIndex index : module.decoration_table.unusual)
      step_of(module.insts.opcode[index])(checker, module.real_inst(index).data, index);
  }
  take_steps(checker, {is_shader ? globals.first : annotations.first, globals.last});
}

void check_instructions(Checker& checker, InstRange range) {
  if (!checker.options.fast_paths) return take_general_steps(checker, range);
  take_steps(checker, range);
}

}  // namespace spvet
