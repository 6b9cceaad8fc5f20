// GLSL.std.450.
#include "passes/extended/forms.h"

#include "passes/extended/glsl.rules.inc"

namespace spvet::extended {
namespace glsl {
namespace {

constexpr StorageClasses kInput{bits_of(StorageClass::Input), "Input"};

void report_reserved(Checker& checker, Inst inst) {
  checker.report(rule::extended_instruction_reserved, inst);
}

bool is_square(const Type& type) { return type.is_matrix() && type.count == type.element().count; }

void check_determinant(Checker& checker, Inst inst) {
  const Type& matrix = checker.type_of(inst, kFirstOperand);
  if (is_square(matrix)) {
    checker.expect_result(inst, matrix.component());
  } else {
    checker.wrong_operand(inst, kFirstOperand, "a square matrix");
  }
}

void check_inverse(Checker& checker, Inst inst) {
  if (!is_square(checker.result_type(inst))) checker.wrong_result(inst, "a square matrix");
}

void check_whole_part_pointer(Checker& checker, Inst inst) {
  expect_pointee(checker, inst, kSecondOperand, checker.result_type(inst));
}

void check_modf_struct(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& fraction = checker.module.member(result, 0);
  if (result.count == 2 && kFloat.matches(fraction) &&
      checker.module.member(result, 1) == fraction) {
    checker.expect_operand(inst, kFirstOperand, fraction);
  } else {
    checker.wrong_result(inst, "a struct that has one float scalar or vector type twice");
  }
}

TypeClass exponent_class(const Module& module) {
  return module.has(Extension::SPV_AMD_gpu_shader_int16) ? kInt.bits(16, 32) : kInt.bits(32);
}

void check_exponent_pointer(Checker& checker, Inst inst) {
  expect_pointee_like_result(checker, inst, kSecondOperand, exponent_class(checker.module));
}

void check_frexp_struct(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& significand = checker.module.member(result, 0);
  const Type& exponent = checker.module.member(result, 1);
  if (result.count == 2 && kFloat.matches(significand) &&
      exponent_class(checker.module).matches(exponent) && exponent.count == significand.count) {
    checker.expect_operand(inst, kFirstOperand, significand);
  } else {
    checker.wrong_result(inst, "a struct of floats, then just as many 32-bit integers");
  }
}

bool expect_made_of_result(Checker& checker, Inst inst, uint32_t word) {
  const Type& result = checker.result_type(inst);
  return checker.type_of(inst, word).component() == result ||
         checker.wrong_shape(inst, word, "a scalar or vector", "of ", result);
}

void check_length(Checker& checker, Inst inst) {
  expect_made_of_result(checker, inst, kFirstOperand);
}

void check_distance(Checker& checker, Inst inst) {
  const Type& first = checker.type_of(inst, kFirstOperand);
  if (expect_made_of_result(checker, inst, kFirstOperand) &&
      expect_made_of_result(checker, inst, kSecondOperand) &&
      checker.type_of(inst, kSecondOperand).count != first.count) {
    checker.wrong_operand(inst, kSecondOperand, first);
  }
}

TypeClass interpolated_class(const Module& module) {
  return module.has(Extension::SPV_AMD_gpu_shader_half_float) ? kFloat.bits(16, 32)
                                                              : kFloat.bits(32);
}

void check_interpolant(Checker& checker, Inst inst) {
  const Module& module = checker.module;
  const char* name = instruction_name(module, inst);
  checker.expect_capability(inst, Capability::InterpolationFunction, name);
  checker.expect_stages(inst, ExecutionModel::Fragment, name);
  if (!checker.expect_result(inst, interpolated_class(module))) return;

  // Before legalization, HLSL passes the value that it loaded through the pointer.
  const Inst source = module.def(inst.id(kFirstOperand));
  const bool is_loaded = checker.options.before_hlsl_legalization && source.is(Op::Load);
  const Type& pointer =
      is_loaded ? checker.type_of(source, 3) : checker.type_of(inst, kFirstOperand);
  const Type& result = checker.result_type(inst);
  if (pointer.pointee() == result) {
    expect_storage(checker, inst, kFirstOperand, pointer, kInput);
  } else {
    checker.wrong_shape(inst, kFirstOperand, "a pointer", "to ", result);
  }
}

void check_interpolant_and_offset(Checker& checker, Inst inst) {
  check_interpolant(checker, inst);
  checker.expect_operand(inst, kSecondOperand, interpolated_class(checker.module).vector(2));
}

constexpr TypeClass kFloat32 = kFloat.bits(32);
constexpr TypeClass kFloat64Scalar = kFloat.scalar().bits(64);
constexpr TypeClass kIntPair = kInt.vector(2).bits(32);
constexpr Expect kSameSizeInt = sized_like_result(kInt);

constexpr Form kFloats{kFloat};
constexpr Form kNarrowFloats{kFloat.bits(16, 32)};
constexpr Form kIntegers{kInt, {kSameSizeInt, kSameSizeInt, kSameSizeInt}};
constexpr Form kHighestBit{kInt.bits(32), {kSameSizeInt}};
constexpr Form kDeterminant{kAny, {kAny}, check_determinant};
constexpr Form kInverse{kAny, {kResultType}, check_inverse};
constexpr Form kModf{kFloat, {kResultType}, check_whole_part_pointer};
constexpr Form kModfStruct{type_class(Op::TypeStruct), {kAny}, check_modf_struct};
constexpr Form kFrexp{kFloat, {kResultType}, check_exponent_pointer};
constexpr Form kFrexpStruct{type_class(Op::TypeStruct), {kAny}, check_frexp_struct};
constexpr Form kLdexp{kFloat, {kResultType, like_result(kInt)}};
constexpr Form kPackFour{kInt32Scalar, {kFloat32.vector(4)}};
constexpr Form kPackTwo{kInt32Scalar, {kFloat32.vector(2)}};
constexpr Form kPackDouble{kFloat64Scalar, {kIntPair}};
constexpr Form kUnpackFour{kFloat32.vector(4), {kInt32Scalar}};
constexpr Form kUnpackTwo{kFloat32.vector(2), {kInt32Scalar}};
constexpr Form kUnpackDouble{kIntPair, {kFloat64Scalar}};
constexpr Form kLength{kFloat.scalar(), {kFloat}, check_length};
constexpr Form kDistance{kFloat.scalar(), {kFloat, kFloat}, check_distance};
constexpr Form kCross{kFloat.vector(3)};
constexpr Form kRefract{kFloat, {kResultType, kResultType, kFloat.scalar()}};
constexpr Form kAtCentroid{kAny, {kAny}, check_interpolant};
constexpr Form kAtSample{kAny, {kAny, kInt32Scalar}, check_interpolant};
constexpr Form kAtOffset{kAny, {kAny}, check_interpolant_and_offset};
constexpr Form kReserved{kAny, {kAny}, report_reserved};

constexpr auto kForms = [] {
  using enum GlslStd450;
  FormTable<GlslStd450, raw(NClamp) + 1> table;
  table.add(kFloats, {Round, RoundEven, Trunc, FAbs, FSign, Floor, Ceil, Fract, Sqrt, InverseSqrt});
  table.add(kFloats, {FMin, FMax, FClamp, NMin, NMax, NClamp, FMix, Step, SmoothStep, Fma});
  table.add(kFloats, {Normalize, FaceForward, Reflect});
  table.add_range(kNarrowFloats, Radians, Log2);
  table.add(kIntegers, {SAbs, SSign, UMin, SMin, UMax, SMax, UClamp, SClamp, FindILsb});
  table.add(kHighestBit, {FindSMsb, FindUMsb});
  table.add(kDeterminant, {Determinant});
  table.add(kInverse, {MatrixInverse});
  table.add(kModf, {Modf});
  table.add(kModfStruct, {ModfStruct});
  table.add(kFrexp, {Frexp});
  table.add(kFrexpStruct, {FrexpStruct});
  table.add(kLdexp, {Ldexp});
  table.add(kPackFour, {PackSnorm4x8, PackUnorm4x8});
  table.add(kPackTwo, {PackSnorm2x16, PackUnorm2x16, PackHalf2x16});
  table.add(kPackDouble, {PackDouble2x32});
  table.add(kUnpackFour, {UnpackSnorm4x8, UnpackUnorm4x8});
  table.add(kUnpackTwo, {UnpackSnorm2x16, UnpackUnorm2x16, UnpackHalf2x16});
  table.add(kUnpackDouble, {UnpackDouble2x32});
  table.add(kLength, {Length});
  table.add(kDistance, {Distance});
  table.add(kCross, {Cross});
  table.add(kRefract, {Refract});
  table.add(kAtCentroid, {InterpolateAtCentroid});
  table.add(kAtSample, {InterpolateAtSample});
  table.add(kAtOffset, {InterpolateAtOffset});
  table.add(kReserved, {IMix});
  return table;
}();

}  // namespace
}  // namespace glsl

void check_glsl(Checker& checker, Inst inst) {
  if (const Form* form = glsl::kForms.find(inst)) check_form(checker, inst, *form);
}

}  // namespace spvet::extended
