// A fast path differs from the general one only in how it gets to the opcode's checks: one jump
// leads to an unrolled test of the operands, and to direct calls.
#include "passes/walk/fast_paths.h"

#include "passes/operands/operands.h"
#include "passes/signature.h"
#include "passes/walk/dispatch.h"
#include "passes/walk/plain_operands.h"

#include "passes/walk/declare_checks.inc"

namespace spvet {
namespace {

using Step = void (*)(Checker&, Inst);

void general_step(Checker& checker, Inst inst) {
  if (check_operands(checker, inst)) run_instruction_checks(checker, inst);
}

constexpr bool lists(std::initializer_list<Op> opcodes, Op wanted) {
  for (const Op opcode : opcodes) {
    if (opcode == wanted) return true;
  }
  return false;
}

template <Op kOpcode, class IsPlain>
void fast_step(Checker& checker, Inst inst) {
  inst.opcode = kOpcode;
  const uint32_t logged = checker.use_log().size();
  if (!IsPlain{}(PlainOperands(checker, inst))) [[unlikely]] {
    checker.use_log().truncate(logged);
    return general_step(checker, inst);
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

constexpr uint32_t kFastOpcodeLimit = raw(Op::Unreachable) + 1;

struct StepTable {
  Step of_opcode[kFastOpcodeLimit + 1];

  template <Op... kOpcodes, class IsPlain>
  constexpr void add(IsPlain /*is_plain*/) {
    ((of_opcode[raw(kOpcodes)] = fast_step<kOpcodes, IsPlain>), ...);
  }
};

// Only opcodes of every version that need no capability may be listed.
constexpr void add_declarations(StepTable& table) {
  using enum Op;
  using Is = const PlainOperands&;
  table.add<Capability>([](Is is) { return is.capability(); });
  table.add<Extension, SourceExtension>([](Is is) { return is.final_string(1); });
  table.add<ExtInstImport, String>([](Is is) { return is.final_string(2); });
  table.add<Name>([](Is is) { return is.defined_later(1) && is.final_string(2); });
  table.add<MemberName>([](Is is) { return is.defined_later(1) && is.final_string(3); });
  table.add<Decorate>([](Is is) { return is.decoration(2); });
  table.add<MemberDecorate>([](Is is) { return is.decoration(3); });
  table.add<TypeVoid, TypeBool, Label>([](Is is) { return is.words(2); });
  table.add<TypeInt>([](Is is) { return is.words(4); });
  table.add<TypeFloat>([](Is is) { return is.words(3); });
  table.add<TypeVector>([](Is is) { return is.words(4) && is.type(2); });
  table.add<TypeArray>([](Is is) { return is.words(4) && is.type(2) && is.value(3); });
  table.add<TypeStruct, TypeFunction>([](Is is) { return is.types_from(2); });
  table.add<TypePointer>([](Is is) {
    return is.words(4) && is.type(3) && is.enumerant(2, OperandKind::StorageClass);
  });
  table.add<Constant>([](Is is) { return is.number(); });
  table.add<Variable>([](Is is) {
    return is.words(4) && is.typed() && is.enumerant(3, OperandKind::StorageClass);
  });
}

constexpr void add_computations(StepTable& table) {
  using enum Op;
  using Is = const PlainOperands&;
  table.add<Load>([](Is is) { return is.plain_access(4) && is.computes_then_literals<1>(); });
  table.add<Store>([](Is is) { return is.plain_access(3) && is.value(1) && is.value(2); });
  table.add<AccessChain, InBoundsAccessChain, CompositeConstruct, ConstantComposite>(
      [](Is is) { return is.computes_from_all(); });
  table.add<CompositeExtract>([](Is is) { return is.computes_then_literals<1>(); });
  table.add<CompositeInsert, VectorShuffle>([](Is is) { return is.computes_then_literals<2>(); });
  table.add<FNegate, SNegate, Not, LogicalNot, Bitcast, ConvertFToS, ConvertFToU, ConvertSToF,
            ConvertUToF, UConvert, SConvert, FConvert, CopyObject>(
      [](Is is) { return is.computes<1>(); });
  table.add<FAdd, FSub, FMul, FDiv, IAdd, ISub, IMul, UDiv, SDiv, UMod, VectorTimesScalar, Dot,
            BitwiseAnd, BitwiseOr, BitwiseXor, ShiftLeftLogical, ShiftRightLogical,
            ShiftRightArithmetic, LogicalAnd, LogicalOr, IEqual, INotEqual, ULessThan, SLessThan,
            UGreaterThan, UGreaterThanEqual, FOrdEqual, FOrdLessThan, FOrdGreaterThan,
            FOrdGreaterThanEqual>([](Is is) { return is.computes<2>(); });
  table.add<Select>([](Is is) { return is.computes<3>(); });
  table.add<ExtInst>([](Is is) { return is.extended(); });
}

constexpr void add_control_flow(StepTable& table) {
  using enum Op;
  using Is = const PlainOperands&;
  table.add<Function>(
      [](Is is) { return is.words(5) && is.typed() && is.at_most(3, 15) && is.type(4); });
  table.add<FunctionParameter, Undef>([](Is is) { return is.words(3) && is.typed(); });
  table.add<FunctionEnd, Return, Unreachable>([](Is is) { return is.words(1); });
  table.add<FunctionCall>([](Is is) { return is.call(); });
  table.add<ReturnValue>([](Is is) { return is.words(2) && is.value(1); });
  table.add<Branch>([](Is is) { return is.words(2) && is.label(1); });
  table.add<BranchConditional>([](Is is) { return is.value(1) && is.label(2) && is.label(3); });
  table.add<SelectionMerge>([](Is is) { return is.words(3) && is.label(1) && is.at_most(2, 3); });
  table.add<LoopMerge>(
      [](Is is) { return is.words(4) && is.label(1) && is.label(2) && is.at_most(3, 3); });
}

constexpr StepTable make_steps() {
  StepTable table{};
  for (Step& step : table.of_opcode) step = general_step;
  add_declarations(table);
  add_computations(table);
  add_control_flow(table);
  return table;
}

constexpr StepTable kSteps = make_steps();

}  // namespace

void check_instructions(Checker& checker, InstRange range) {
  const uint32_t* words = checker.module.words.data();
  const InstTable insts = checker.module.insts;
  const uint32_t fast_limit = checker.options.fast_paths ? kFastOpcodeLimit : 0;
  for (const InstIndex index : range) {
    const Op opcode = insts.opcode[index];
    const uint32_t* data = words + insts.first_word[index];
    const Step step = kSteps.of_opcode[raw(opcode) < fast_limit ? raw(opcode) : kFastOpcodeLimit];
    step(checker, {data, index, static_cast<uint16_t>(data[0] >> 16), opcode});
  }
}

}  // namespace spvet
