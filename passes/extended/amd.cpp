// The four sets of AMD's extensions. Their rules are all strict ones.
#include "passes/extended/forms.h"

#include "passes/extended/amd.rules.inc"

namespace spvet::extended {
namespace amd {
namespace {

constexpr TypeClass kFloat32 = kFloat.bits(32);
constexpr TypeClass kInt32 = kInt.bits(32);

// Compilers mix signed and unsigned integers in these, and pass the direction by value.
constexpr Form kFloats{kFloat, {kResultType, kResultType, kResultType}};
constexpr Form kIntegers{kInt, {kResultType, kResultType, kResultType}};
constexpr Form kCubeFace{kFloat32Scalar, {kFloat32.vector(3)}};
constexpr Form kCubeCoordinate{kFloat32.vector(2), {kFloat32.vector(3)}};
constexpr Form kTime{kInt.scalar().bits(64)};
constexpr Form kSwizzle{kNumericOrBool, {kResultType, kInt32.vector(4)}};
constexpr Form kSwizzleMasked{kNumericOrBool, {kResultType, kInt32.vector(3)}};
constexpr Form kWrite{kNumericOrBool, {kResultType, kResultType, kInt32Scalar}};
constexpr Form kCountBits{kInt32Scalar, {kInt.scalar().bits(32, 64)}};
constexpr Form kAtVertex{kNumeric, {type_class(Op::TypePointer), kInt.scalar()}};

const Form& form_of(InstructionSet set, uint32_t number) {
  // The grammar has seen to the numbers, which start at 1.
  constexpr const Form* kGcn[] = {&kCubeFace, &kCubeCoordinate, &kTime};
  constexpr const Form* kBallot[] = {&kSwizzle, &kSwizzleMasked, &kWrite, &kCountBits};
  switch (set) {
    case InstructionSet::AmdGcnShader:
      return *kGcn[(number - 1) % std::size(kGcn)];
    case InstructionSet::AmdShaderBallot:
      return *kBallot[(number - 1) % std::size(kBallot)];
    case InstructionSet::AmdExplicitVertexParameter:
      return kAtVertex;
    default:
      using enum AmdTrinaryMinMax;
      return is_one_of(AmdTrinaryMinMax{number}, FMin3AMD, FMax3AMD, FMid3AMD) ? kFloats
                                                                               : kIntegers;
  }
}

}  // namespace
}  // namespace amd

void check_amd(Checker& checker, Inst inst, InstructionSet set) {
  const Form& form = amd::form_of(set, inst.word(kNumberWord));
  const Type& result = checker.result_type(inst);
  if (!form.result.type.matches(result)) {
    checker.report(rule::amd_instruction_type, inst, "the result", result, form.result.type);
    return;
  }
  uint32_t word = kFirstOperand;
  for (const Expect& expect : form.operands) {
    if (!signature::holds(checker, inst, kFirstOperand, word, expect)) {
      const bool is_class = expect.relation == Expect::Relation::in_class;
      checker.report(rule::amd_instruction_type, inst, OperandName{inst, word},
                     checker.type_of(inst, word), is_class ? Arg(expect.type) : Arg(result));
      return;
    }
    ++word;
  }
}

}  // namespace spvet::extended
