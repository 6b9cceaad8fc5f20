#include "library/compat/reading/operand_types.h"

#include <array>

namespace spvet::compat {
namespace {

using Kind = OperandKind;

struct OperandType {
  Kind kind;
  uint8_t number;
};

// The values of spv_operand_type_t. The kinds that are left out occur only as constants' values.
constexpr OperandType kOperandTypes[] = {{Kind::IdRef, 1},
                                         {Kind::IdResultType, 2},
                                         {Kind::IdResult, 3},
                                         {Kind::IdMemorySemantics, 4},
                                         {Kind::IdScope, 5},
                                         {Kind::LiteralInteger, 6},
                                         {Kind::LiteralExtInstInteger, 7},
                                         {Kind::LiteralSpecConstantOpInteger, 8},
                                         {Kind::LiteralContextDependentNumber, 9},
                                         {Kind::LiteralFloat, 10},
                                         {Kind::LiteralString, 11},
                                         {Kind::SourceLanguage, 12},
                                         {Kind::ExecutionModel, 13},
                                         {Kind::AddressingModel, 14},
                                         {Kind::MemoryModel, 15},
                                         {Kind::ExecutionMode, 16},
                                         {Kind::StorageClass, 17},
                                         {Kind::Dim, 18},
                                         {Kind::SamplerAddressingMode, 19},
                                         {Kind::SamplerFilterMode, 20},
                                         {Kind::ImageFormat, 21},
                                         {Kind::ImageChannelOrder, 22},
                                         {Kind::ImageChannelDataType, 23},
                                         {Kind::FPRoundingMode, 24},
                                         {Kind::LinkageType, 25},
                                         {Kind::AccessQualifier, 26},
                                         {Kind::FunctionParameterAttribute, 27},
                                         {Kind::Decoration, 28},
                                         {Kind::BuiltIn, 29},
                                         {Kind::GroupOperation, 30},
                                         {Kind::KernelEnqueueFlags, 31},
                                         {Kind::KernelProfilingInfo, 32},
                                         {Kind::Capability, 33},
                                         {Kind::FPEncoding, 34},
                                         {Kind::ImageOperands, 35},
                                         {Kind::FPFastMathMode, 36},
                                         {Kind::SelectionControl, 37},
                                         {Kind::LoopControl, 38},
                                         {Kind::FunctionControl, 39},
                                         {Kind::MemoryAccess, 40},
                                         {Kind::FragmentShadingRate, 41},
                                         {Kind::DebugInfoDebugInfoFlags, 56},
                                         {Kind::DebugInfoDebugBaseTypeAttributeEncoding, 57},
                                         {Kind::DebugInfoDebugCompositeType, 58},
                                         {Kind::DebugInfoDebugTypeQualifier, 59},
                                         {Kind::DebugInfoDebugOperation, 60},
                                         {Kind::OpenClDebugInfoDebugInfoFlags, 61},
                                         {Kind::OpenClDebugInfoDebugBaseTypeAttributeEncoding, 62},
                                         {Kind::OpenClDebugInfoDebugCompositeType, 63},
                                         {Kind::OpenClDebugInfoDebugTypeQualifier, 64},
                                         {Kind::OpenClDebugInfoDebugOperation, 65},
                                         {Kind::OpenClDebugInfoDebugImportedEntity, 66},
                                         {Kind::FPDenormMode, 67},
                                         {Kind::FPOperationMode, 68},
                                         {Kind::QuantizationModes, 69},
                                         {Kind::OverflowModes, 70},
                                         {Kind::RayFlags, 71},
                                         {Kind::RayQueryIntersection, 72},
                                         {Kind::RayQueryCommittedIntersectionType, 73},
                                         {Kind::RayQueryCandidateIntersectionType, 74},
                                         {Kind::PackedVectorFormat, 75},
                                         {Kind::CooperativeMatrixOperands, 77},
                                         {Kind::CooperativeMatrixLayout, 79},
                                         {Kind::CooperativeMatrixUse, 80},
                                         {Kind::InitializationModeQualifier, 81},
                                         {Kind::HostAccessQualifier, 82},
                                         {Kind::LoadCacheControl, 83},
                                         {Kind::StoreCacheControl, 84},
                                         {Kind::NamedMaximumNumberOfRegisters, 85},
                                         {Kind::RawAccessChainOperands, 86},
                                         {Kind::TensorClampMode, 88},
                                         {Kind::CooperativeMatrixReduce, 89},
                                         {Kind::TensorAddressingOperands, 90},
                                         {Kind::MatrixMultiplyAccumulateOperands, 91},
                                         {Kind::CooperativeVectorMatrixLayout, 93},
                                         {Kind::ComponentType, 94},
                                         {Kind::TensorOperands, 103},
                                         {Kind::GatherModes, 107}};

constexpr auto kTypeOfKind = [] {
  std::array<uint8_t, UINT8_MAX + 1> numbers{};
  for (const OperandType& type : kOperandTypes) numbers[raw(type.kind)] = type.number;
  return numbers;
}();

// In the order of spv_ext_inst_type_t.
constexpr InstructionSet kExtendedSets[] = {
    InstructionSet::Unknown,          InstructionSet::GlslStd450,
    InstructionSet::OpenClStd,        InstructionSet::AmdExplicitVertexParameter,
    InstructionSet::AmdTrinaryMinMax, InstructionSet::AmdGcnShader,
    InstructionSet::AmdShaderBallot,  InstructionSet::DebugInfo,
    InstructionSet::OpenClDebugInfo,  InstructionSet::ClspvReflection,
    InstructionSet::GraphDebugInfo,   InstructionSet::ShaderDebugInfo,
    InstructionSet::VkspReflection,   InstructionSet::Tosa,
    InstructionSet::ArmMotionEngine,  InstructionSet::ArmMlOperations,
    InstructionSet::DebugPrintf,      InstructionSet::OtherNonSemantic};

// In the order of spv_fp_encoding_t, after its three IEEE formats.
constexpr uint32_t kFirstOtherEncoding = 4;
constexpr FPEncoding kOtherEncodings[] = {
    FPEncoding::BFloat16KHR,           FPEncoding::Float8E4M3EXT, FPEncoding::Float8E5M2EXT,
    FPEncoding::Float6E2M3EXT,         FPEncoding::Float6E3M2EXT, FPEncoding::Float4E2M1EXT,
    FPEncoding::Float8UnsignedE8M0EXT, FPEncoding::MXInt8EXT};

// Zero, which leaves it to the width, unless the type names one.
uint32_t encoding_number(const text::FloatFormat* format) {
  for (uint32_t row = 0; format != nullptr && row < std::size(kOtherEncodings); ++row) {
    if (raw(kOtherEncodings[row]) == format->encoding) return kFirstOtherEncoding + row;
  }
  return 0;
}

const grammar::Table* kind_with_number(uint32_t number) {
  for (const OperandType& type : kOperandTypes) {
    if (type.number == number) return &grammar::table(type.kind);
  }
  return nullptr;
}

}  // namespace

ParsedOperand parsed_operand(const Operand& operand, const text::NumberType& literal_type) {
  text::NumberType number;
  if (operand.kind == Kind::LiteralInteger) number = text::kUint32;
  if (operand.kind == Kind::LiteralFloat) number = text::float32();
  if (operand.kind == Kind::LiteralContextDependentNumber) number = literal_type;
  return {.offset = static_cast<uint16_t>(operand.word),
          .word_count = static_cast<uint16_t>(operand.word_count),
          .type = kTypeOfKind[raw(operand.kind)],
          .number_kind = raw(number.kind),  // it has the order of spv_number_kind_t
          .number_width = number.width,
          .float_encoding = encoding_number(number.format)};
}

uint32_t extended_set_number(InstructionSet set) {
  uint32_t number = 0;
  while (number + 1 < std::size(kExtendedSets) && kExtendedSets[number] != set) ++number;
  return number;
}

bool is_concrete(uint32_t type) {
  // Those of the non-semantic sets, which the table leaves out.
  constexpr uint32_t kFirstNonSemantic = 95;
  constexpr uint32_t kLastNonSemantic = 102;
  return kind_with_number(type) != nullptr ||
         (kFirstNonSemantic <= type && type <= kLastNonSemantic);
}

bool is_concrete_mask(uint32_t type) {
  const grammar::Table* kind = kind_with_number(type);
  // Ray flags too occur only as a constant's value.
  return kind != nullptr && kind->category == grammar::Category::bit_enum &&
         type != kTypeOfKind[raw(Kind::RayFlags)];
}

}  // namespace spvet::compat
