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

Inst view(const uint32_t* data, InstIndex index, Op opcode) {
  return {data, index, static_cast<uint16_t>(data[0] >> 16), opcode};
}

[[gnu::noinline]] void general_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = view(data, index, static_cast<Op>(data[0]));
  if (check_operands(checker, inst)) run_instruction_checks(checker, inst);
}

void listed_values_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = view(data, index, static_cast<Op>(data[0]));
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

// Runs the checks of `kOpcode`. If `kIsShared`, the instruction may have another with the same.
template <Op kOpcode, bool kIsShared, class IsPlain>
void fast_step(Checker& checker, const uint32_t* data, InstIndex index) {
  const Inst inst = view(data, index, kIsShared ? static_cast<Op>(data[0]) : kOpcode);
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

constexpr uint32_t kFastOpcodeLimit = raw(Op::Unreachable) + 1;

struct StepTable {
  Step of_opcode[kFastOpcodeLimit + 1];

  template <Op... kOpcodes, class IsPlain>
  constexpr void add(IsPlain /*is_plain*/) {
    ((of_opcode[raw(kOpcodes)] = fast_step<kOpcodes, false, IsPlain>), ...);
  }

  // Opcodes that alternate in a shader share a step, so that the jump to it is predicted.
  template <Op kFirst, Op... kOthers, class IsPlain>
  constexpr void share(IsPlain /*is_plain*/) {
    static_assert((have_same_checks(kFirst, kOthers) && ...));
    for (const Op opcode : {kFirst, kOthers...}) {
      of_opcode[raw(opcode)] = fast_step<kFirst, true, IsPlain>;
    }
  }
};

// Only opcodes of every version may be listed, and each tests for the capability it needs.
constexpr void add_declarations(StepTable& table) {
  using enum Op;
  using Is = const PlainOperands&;
  table.add<Capability>([](Is is) { return is.capability(); });
  table.add<Extension, SourceExtension>([](Is is) { return is.final_string(1); });
  table.add<ExtInstImport, String>([](Is is) { return is.final_string(2); });
  table.add<Name>([](Is is) { return is.defined_later(1) && is.final_string(2); });
  table.add<MemberName>([](Is is) { return is.defined_later(1) && is.final_string(3); });
  table.share<Decorate, MemberDecorate>([](Is is) { return is.decoration(); });
  table.add<ExecutionMode>([](Is is) { return is.annotation(2, OperandKind::ExecutionMode); });
  table.add<EntryPoint>([](Is is) { return is.entry_point(); });
  table.add<MemoryModel>([](Is is) {
    return is.words(3) && is.enumerant(1, OperandKind::AddressingModel) &&
           is.enumerant(2, OperandKind::MemoryModel);
  });
  table.add<Source>([](Is is) {
    return is.enumerant(1, OperandKind::SourceLanguage) &&
           (is.words(3) || (is.defined_earlier(3) && (is.words(4) || is.final_string(4))));
  });
  table.add<Line>([](Is is) { return is.words(4) && is.defined_by(1, String); });
  table.add<TypeMatrix>(
      [](Is is) { return is.has(spvet::Capability::Matrix) && is.words(4) && is.type(2); });
  table.add<TypeRuntimeArray>(
      [](Is is) { return is.has(spvet::Capability::Shader) && is.words(3) && is.type(2); });
  table.add<TypeSampledImage>([](Is is) { return is.words(3) && is.type(2); });
  table.add<TypeImage>([](Is is) {
    return is.words(9) && is.type(2) && is.enumerant(3, OperandKind::Dim) &&
           is.enumerant(8, OperandKind::ImageFormat);
  });
  table.share<TypeVoid, TypeBool, Label>([](Is is) { return is.words(2); });
  table.add<TypeInt>([](Is is) { return is.words(4); });
  table.add<TypeFloat>([](Is is) { return is.words(3); });
  table.add<TypeVector>([](Is is) { return is.words(4) && is.type(2); });
  table.add<TypeArray>([](Is is) { return is.words(4) && is.type(2) && is.value(3); });
  table.add<TypeStruct, TypeFunction>([](Is is) { return is.types_from(2); });
  table.add<TypePointer>([](Is is) {
    return is.words(4) && is.type(3) && is.enumerant(2, OperandKind::StorageClass);
  });
  table.share<Constant, SpecConstant>([](Is is) { return is.number(); });
  table.add<Variable>([](Is is) {
    return (is.words(4) || (is.words(5) && is.value(4))) && is.typed() &&
           is.enumerant(3, OperandKind::StorageClass);
  });
}

constexpr void add_computations(StepTable& table) {
  using enum Op;
  using Is = const PlainOperands&;
  table.add<Load>([](Is is) { return is.plain_access(4) && is.typed() && is.pointer(3); });
  table.add<Store>([](Is is) { return is.plain_access(3) && is.value(2) && is.pointer(1); });
  table.share<AccessChain, InBoundsAccessChain>(
      [](Is is) { return is.typed() && is.values_from(4) && is.pointer(3); });
  table.add<PtrAccessChain, InBoundsPtrAccessChain>([](Is is) {
    return is.has(spvet::Capability::Addresses) && is.typed() && is.values_from(4) && is.pointer(3);
  });
  table.add<CompositeConstruct, ConstantComposite>(
      [](Is is) { return is.typed() && is.values_from(3); });
  table.add<ImageSampleImplicitLod, ImageFetch, ImageRead, ImageSampleExplicitLod>(
      [](Is is) { return is.image_access<1>(); });
  table.add<ImageSampleDrefImplicitLod, ImageSampleDrefExplicitLod>(
      [](Is is) { return is.image_access<2>(); });
  table.add<ImageWrite>([](Is is) { return is.words(4) && is.values_from(1); });
  table.add<CompositeExtract>([](Is is) { return is.computes_then_literals<1>(); });
  table.add<CompositeInsert, VectorShuffle>([](Is is) { return is.computes_then_literals<2>(); });
  constexpr auto kUnary = [](Is is) { return is.computes<1>(); };
  constexpr auto kBinary = [](Is is) { return is.computes<2>(); };
  table.add<FNegate, SNegate, Not, LogicalNot, Bitcast, FConvert, CopyObject>(kUnary);
  table.share<ConvertFToS, ConvertFToU>(kUnary);
  table.share<ConvertSToF, ConvertUToF>(kUnary);
  table.share<UConvert, SConvert>(kUnary);
  table.add<SampledImage, VectorTimesScalar, Dot>(kBinary);
  table.share<FAdd, FSub, FMul, FDiv, FMod>(kBinary);
  table.share<IAdd, ISub, IMul, SDiv, SRem, SMod>(kBinary);
  table.share<UDiv, UMod>(kBinary);
  table.share<BitwiseAnd, BitwiseOr, BitwiseXor>(kBinary);
  table.share<ShiftLeftLogical, ShiftRightLogical, ShiftRightArithmetic>(kBinary);
  table.share<LogicalAnd, LogicalOr, LogicalEqual, LogicalNotEqual>(kBinary);
  table.share<IEqual, INotEqual, ULessThan, SLessThan, ULessThanEqual, SLessThanEqual, UGreaterThan,
              SGreaterThan, UGreaterThanEqual, SGreaterThanEqual>(kBinary);
  table.share<FOrdEqual, FOrdNotEqual, FUnordNotEqual, FOrdLessThan, FOrdLessThanEqual,
              FOrdGreaterThan, FOrdGreaterThanEqual>(kBinary);
  table.add<MatrixTimesVector, VectorTimesMatrix, MatrixTimesMatrix>(
      [](Is is) { return is.has(spvet::Capability::Matrix) && is.computes<2>(); });
  table.add<Select>([](Is is) { return is.computes<3>(); });
  table.add<ExtInst>([](Is is) { return is.extended(); });
}

constexpr void add_control_flow(StepTable& table) {
  using enum Op;
  using Is = const PlainOperands&;
  table.add<Function>(
      [](Is is) { return is.words(5) && is.typed() && is.at_most(3, 15) && is.type(4); });
  table.add<FunctionParameter, Undef, ConstantNull>([](Is is) { return is.words(3) && is.typed(); });
  table.add<FunctionEnd, Return, Unreachable>([](Is is) { return is.words(1); });
  table.add<FunctionCall>([](Is is) { return is.typed() && is.function(3) && is.values_from(4); });
  table.add<Phi>([](Is is) { return is.phi(); });
  table.add<ReturnValue>([](Is is) { return is.words(2) && is.value(1); });
  table.add<Switch>([](Is is) { return is.switch_on_word(); });
  table.add<Branch>([](Is is) { return is.words(2) && is.label(1); });
  table.add<BranchConditional>([](Is is) { return is.value(1) && is.label(2) && is.label(3); });
  table.add<SelectionMerge>([](Is is) { return is.words(3) && is.label(1) && is.at_most(2, 3); });
  table.add<LoopMerge>(
      [](Is is) { return is.words(4) && is.label(1) && is.label(2) && is.at_most(3, 3); });
}

constexpr StepTable make_steps() {
  StepTable table{};
  for (Step& step : table.of_opcode) step = listed_values_step;
  add_declarations(table);
  add_computations(table);
  add_control_flow(table);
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
    const Step step = kSteps.of_opcode[std::min(raw(opcodes[row]), kFastOpcodeLimit)];
    step(checker, words + first_words[row], InstIndex{static_cast<uint32_t>(row)});
  }
}

}  // namespace spvet
