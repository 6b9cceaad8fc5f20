// Vendors' arithmetic, and other instructions whose types only strict rules check.
#include "passes/common/exact_signature.h"

#include "passes/arithmetic/exact_types.rules.inc"

namespace spvet {
namespace {

struct ExactSignature {
  Op first;
  Op last;
  Expect result;
  Expect operands[3];
};

constexpr TypeClass kHandle = kUnsigned.bits(32, 64).count(1, 2);
constexpr TypeClass kHalf = kFloat.scalar().bits(16);
constexpr Expect kSizedLikeResult = sized_like_result(kInt);

constexpr ExactSignature kSignatures[] = {
    {Op::FreezeKHR, Op::FreezeKHR, kAny, {kResultType}},
    {Op::ArithmeticFenceEXT, Op::ArithmeticFenceEXT, kFloat, {kResultType}},
    {Op::BFloat16MulAddQCOM, Op::BFloat16MulAddQCOM, kFloat32Scalar, {kHalf, kHalf, kResultType}},
    {Op::ConvertFToBF16INTEL,
     Op::ConvertFToBF16INTEL,
     kInt.bits(16),
     {like_result(kFloat.bits(32))}},
    {Op::ConvertBF16ToFINTEL,
     Op::ConvertBF16ToFINTEL,
     kFloat.bits(32),
     {like_result(kInt.bits(16))}},
    {Op::RoundFToTF32INTEL, Op::RoundFToTF32INTEL, kFloat.bits(32), {kResultType}},
    {Op::BitwiseFunctionINTEL,
     Op::BitwiseFunctionINTEL,
     kInt,
     {kSizedLikeResult, kSizedLikeResult, kSizedLikeResult}},
    {Op::UCountLeadingZerosINTEL, Op::UMul32x16INTEL, kInt, {like_result(kInt), like_result(kInt)}},
    {Op::ConvertUToImageNV, Op::ConvertUToImageNV, type_class(Op::TypeImage), {kHandle}},
    {Op::ConvertUToSamplerNV, Op::ConvertUToSamplerNV, type_class(Op::TypeSampler), {kHandle}},
    {Op::ConvertUToSampledImageNV,
     Op::ConvertUToSampledImageNV,
     type_class(Op::TypeSampledImage),
     {kHandle}},
    {Op::ConvertImageToUNV, Op::ConvertImageToUNV, kHandle, {type_class(Op::TypeImage)}},
    {Op::ConvertSamplerToUNV, Op::ConvertSamplerToUNV, kHandle, {type_class(Op::TypeSampler)}},
    {Op::ConvertSampledImageToUNV,
     Op::ConvertSampledImageToUNV,
     kHandle,
     {type_class(Op::TypeSampledImage)}},
};

}  // namespace

void check_exact_signature(Checker& checker, Inst inst) {
  if (!checker.wants(Group::strict)) return;
  for (const ExactSignature& row : kSignatures) {
    if (row.first <= inst.opcode && inst.opcode <= row.last) {
      expect_exactly(checker, inst, row.result, row.operands);
    }
  }
}

void check_size_of(Checker& checker, Inst inst) {
  if (!kInt32Scalar.matches(checker.result_type(inst))) inexact_result(checker, inst, kInt32Scalar);
  if (!checker.type_of(inst, 3).is_pointer()) inexact_operand(checker, inst, 3, "a pointer");
}

}  // namespace spvet
