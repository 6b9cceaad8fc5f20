// OpenCL.std.
#include "passes/common/exact_signature.h"
#include "passes/extended/forms.h"

#include "passes/extended/opencl.rules.inc"

namespace spvet::extended {
namespace opencl {
namespace {

constexpr StorageClasses kWritable{bits_of(StorageClass::Function, StorageClass::Workgroup,
                                           StorageClass::CrossWorkgroup, StorageClass::Generic),
                                   "Function, Workgroup, CrossWorkgroup or Generic"};
constexpr StorageClasses kConstant{bits_of(StorageClass::UniformConstant), "UniformConstant"};
constexpr StorageClasses kReadable{
    kWritable.bits | kConstant.bits,
    "Function, Workgroup, CrossWorkgroup, Generic or UniformConstant"};
constexpr StorageClasses kGlobal{bits_of(StorageClass::CrossWorkgroup), "CrossWorkgroup"};

constexpr TypeClass kInt32 = kInt.bits(32);
constexpr TypeClass kHalf = kFloat.scalar().bits(16);
constexpr TypeClass kWideFloat = kFloat.bits(32, 64);
constexpr TypeClass kPoint = kFloat.count(0, 4);

constexpr const char* kSizesPhrase = "a type with 1, 2, 3, 4, 8 or 16 components";
constexpr const char* kShuffleSizesPhrase = "a vector with 2, 4, 8 or 16 components";

// A count of 0 is left to a specialization constant.
bool has_valid_size(const Type& type) {
  return !type.is_vector() || type.count <= 4 || is_one_of(type.count, 8U, 16U);
}

bool has_shuffle_size(const Type& type) { return is_one_of(type.count, 2U, 4U, 8U, 16U); }

bool expect_pointer_into(Checker& checker, Inst inst, uint32_t word, StorageClasses allowed) {
  const Type& pointer = checker.type_of(inst, word);
  return pointer.is_pointer() ? expect_storage(checker, inst, word, pointer, allowed)
                              : checker.wrong_operand(inst, word, "a pointer");
}

// For the instructions that also take an untyped pointer.
bool is_typed(const Checker& checker, Inst inst, uint32_t word) {
  return checker.type_of(inst, word).is(Op::TypePointer);
}

void expect_size_t(Checker& checker, Inst inst, uint32_t word) {
  const AddressingModel model = checker.module.addressing_model;
  if (is_one_of(model, AddressingModel::Physical32, AddressingModel::Physical64)) {
    const int width = model == AddressingModel::Physical32 ? 32 : 64;
    checker.expect_operand(inst, word, kInt.scalar().bits(width));
  } else {
    checker.report(rule::extended_needs_physical_addressing, inst, model);
  }
}

void check_float_output(Checker& checker, Inst inst) {
  if (expect_pointer_into(checker, inst, kSecondOperand, kWritable) &&
      is_typed(checker, inst, kSecondOperand)) {
    expect_pointee(checker, inst, kSecondOperand, checker.result_type(inst));
  }
}

void check_integer_output(Checker& checker, Inst inst) {
  const uint32_t word = inst.size - 1U;
  if (expect_pointer_into(checker, inst, word, kWritable) && is_typed(checker, inst, word)) {
    expect_pointee_like_result(checker, inst, word, kInt32);
  }
}

void check_upsample(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  if (checker.type_of(inst, kFirstOperand).width * 2 != result.width) {
    checker.wrong_shape(inst, kFirstOperand, "components", "half as wide as those of ", result);
  } else {
    // QUIRK(upsample-of-floats): spirv-val compares only widths and counts.
    expect_exact_operand(checker, inst, kFirstOperand, kInt);
  }
}

void check_length(Checker& checker, Inst inst) {
  checker.expect_result(inst, checker.type_of(inst, kFirstOperand).component());
}

void check_load(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  expect_size_t(checker, inst, kFirstOperand);
  if (expect_pointer_into(checker, inst, kSecondOperand, kReadable)) {
    if (inst.as<OpenClStd>(kNumberWord) == OpenClStd::vloadn) {
      expect_pointee(checker, inst, kSecondOperand, result.component());
    } else if (is_typed(checker, inst, kSecondOperand)) {
      expect_pointee(checker, inst, kSecondOperand, kHalf);
    }
  }
  if (inst.has(kThirdOperand) && inst.word(kThirdOperand) != result.count) {
    checker.wrong_value(inst, kThirdOperand, inst.word(kThirdOperand), result.count);
  }
}

void check_store(Checker& checker, Inst inst) {
  const Type& data = checker.type_of(inst, kFirstOperand);
  if (!has_valid_size(data)) checker.wrong_operand(inst, kFirstOperand, kSizesPhrase);
  expect_size_t(checker, inst, kSecondOperand);
  if (!expect_pointer_into(checker, inst, kThirdOperand, kWritable)) return;
  if (inst.as<OpenClStd>(kNumberWord) == OpenClStd::vstoren) {
    expect_pointee(checker, inst, kThirdOperand, data.component());
  } else if (is_typed(checker, inst, kThirdOperand)) {
    expect_pointee(checker, inst, kThirdOperand, kHalf);
  }
}

void check_shuffle(Checker& checker, Inst inst) {
  const Type& result = checker.result_type(inst);
  const Type& source = checker.type_of(inst, kFirstOperand);
  if (!has_shuffle_size(result)) {
    checker.wrong_result(inst, kShuffleSizesPhrase);
  } else if (!has_shuffle_size(source)) {
    checker.wrong_operand(inst, kFirstOperand, kShuffleSizesPhrase);
  } else if (source.component() != result.component()) {
    checker.wrong_shape(inst, kFirstOperand, "a vector", "of ", result.component());
  }
}

// The grammar does not list the extension that widens this, so it is looked up by name.
struct FormatStorage {
  explicit FormatStorage(Checker& checker) {
    for (const InstIndex index : checker.module.section(Section::extensions)) {
      if (checker.module.inst(index).string(1) == "SPV_EXT_relaxed_printf_string_address_space") {
        allowed = kReadable;
      }
    }
  }

  StorageClasses allowed = kConstant;
};

void check_printf(Checker& checker, Inst inst) {
  const StorageClasses allowed = checker.memo<FormatStorage>().allowed;
  if (!expect_pointer_into(checker, inst, kFirstOperand, allowed)) return;
  constexpr TypeClass kByte = kInt.scalar().bits(8);
  if (is_typed(checker, inst, kFirstOperand) &&
      !kByte.array().matches(checker.type_of(inst, kFirstOperand).pointee())) {
    expect_pointee(checker, inst, kFirstOperand, kByte);
  }
}

void check_prefetch(Checker& checker, Inst inst) {
  if (expect_pointer_into(checker, inst, kFirstOperand, kGlobal) &&
      expect_pointee(checker, inst, kFirstOperand, kNumeric) &&
      !has_valid_size(checker.type_of(inst, kFirstOperand).pointee())) {
    checker.wrong_shape(inst, kFirstOperand, "a pointer", "to ", kSizesPhrase);
  }
  expect_size_t(checker, inst, kSecondOperand);
}

constexpr Expect kMask = sized_like_result(kInt.vector());

constexpr Form kFloats{kFloat};
constexpr Form kIntegers{kInt};
constexpr Form kIntegers32{kInt32};
constexpr Form kNumbers{kNumeric};
constexpr Form kFloatOutput{kFloat, {kResultType}, check_float_output};
constexpr Form kIntegerOutput{kFloat, {kResultType}, check_integer_output};
constexpr Form kRemainder{kFloat, {kResultType, kResultType}, check_integer_output};
constexpr Form kExponentOf{kInt32, {like_result(kFloat)}};
constexpr Form kWithExponent{kFloat, {kResultType, like_result(kInt32)}};
constexpr Form kNan{kFloat, {sized_like_result(kInt)}};
constexpr Form kUpsample{
    kInt.bits(16, 32, 64), {like_result(kNumeric), same_as(0)}, check_upsample};
constexpr Form kCross{kFloat.vector().count(3, 4)};
constexpr Form kLength{kFloat.scalar(), {kPoint, same_as(0)}, check_length};
constexpr Form kNormalize{kPoint};
constexpr Form kSelect{kNumeric, {kResultType, kResultType, sized_like_result(kInt)}};
constexpr Form kLoad{kNumeric.vector(), {kAny}, check_load};
constexpr Form kLoadHalf{kFloat.scalar(), {kAny}, check_load};
constexpr Form kLoadHalves{kFloat.vector(), {kAny}, check_load};
constexpr Form kStore{kVoid, {kNumeric.vector()}, check_store};
constexpr Form kStoreHalf{kVoid, {kWideFloat.scalar()}, check_store};
constexpr Form kStoreHalves{kVoid, {kWideFloat.vector()}, check_store};
constexpr Form kShuffle{kNumeric.vector(), {kNumeric.vector(), kMask}, check_shuffle};
constexpr Form kShuffleTwo{
    kNumeric.vector(), {kNumeric.vector(), same_as(0), kMask}, check_shuffle};
constexpr Form kPrintf{kInt32Scalar, {kAny}, check_printf};
constexpr Form kPrefetch{kVoid, {kAny}, check_prefetch};

constexpr auto kForms = [] {
  using enum OpenClStd;
  FormTable<OpenClStd, raw(u_mad_hi) + 1> table;
  // The rows after the three ranges replace parts of them.
  table.add_range(kFloats, acos, sign);
  table.add_range(kIntegers, s_abs, popcount);
  table.add_range(kIntegers, u_abs, u_mad_hi);
  table.add(kIntegers32, {s_mad24, u_mad24, s_mul24, u_mul24});
  table.add(kNumbers, {bitselect});
  table.add(kFloatOutput, {fract, modf, sincos});
  table.add(kIntegerOutput, {frexp, lgamma_r});
  table.add(kRemainder, {remquo});
  table.add(kExponentOf, {ilogb});
  table.add(kWithExponent, {ldexp, pown, rootn});
  table.add(kNan, {nan});
  table.add(kUpsample, {u_upsample, s_upsample});
  table.add(kCross, {cross});
  table.add(kLength, {length, fast_length, distance, fast_distance});
  table.add(kNormalize, {normalize, fast_normalize});
  table.add(kSelect, {select});
  table.add(kLoad, {vloadn});
  table.add(kLoadHalf, {vload_half});
  table.add(kLoadHalves, {vload_halfn, vloada_halfn});
  table.add(kStore, {vstoren});
  table.add(kStoreHalf, {vstore_half, vstore_half_r});
  table.add(kStoreHalves, {vstore_halfn, vstore_halfn_r, vstorea_halfn, vstorea_halfn_r});
  table.add(kShuffle, {shuffle});
  table.add(kShuffleTwo, {shuffle2});
  table.add(kPrintf, {printf});
  table.add(kPrefetch, {prefetch});
  return table;
}();

}  // namespace
}  // namespace opencl

void check_opencl(Checker& checker, Inst inst) {
  const Form* form = opencl::kForms.find(inst);
  if (form == nullptr) return;
  if (opencl::has_valid_size(checker.result_type(inst))) {
    check_form(checker, inst, *form);
  } else {
    checker.wrong_result(inst, opencl::kSizesPhrase);
  }
}

}  // namespace spvet::extended
