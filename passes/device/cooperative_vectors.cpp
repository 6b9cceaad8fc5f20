// Cooperative and long vectors: their stages, lengths and training instructions.
#include "passes/device/first_type.h"
#include "passes/framework/devices.h"

#include "passes/device/cooperative_vectors.rules.inc"

namespace spvet {
namespace {

constexpr Vuid kVectorSumVuid = vuid::RuntimeSpirv_OpCooperativeVectorReduceSumAccumulateNV_10092;
constexpr Vuid kOuterProductVuid =
    vuid::RuntimeSpirv_OpCooperativeVectorOuterProductAccumulateNV_10093;

constexpr Requirement kVectorStage{&rule::device_stage,
                                   vuid::RuntimeSpirv_cooperativeVectorSupportedStages_10091,
                                   Test::in_stages,
                                   "cooperative vectors",
                                   {Key::cooperativeVectorSupportedStages_NV}};
constexpr Requirement kCooperativeVectorLength{
    &rule::device_limit,
    vuid::RuntimeSpirv_maxCooperativeVectorComponents_10094,
    Test::at_most,
    "components in a cooperative vector",
    {Key::maxCooperativeVectorComponents_NV}};
constexpr Requirement kLongVectorLength{
    &rule::device_limit,      vuid::RuntimeSpirv_longVector_12296, Test::at_most,
    "components in a vector", {Key::maxVectorComponents_EXT},      {Key::longVector_EXT}};
constexpr Requirement kFloat8MatrixLayout{
    &rule::no_device, vuid::RuntimeSpirv_OpCooperativeVectorMatrixMulNV_10090, Test::never,
    "a matrix of 8-bit floats in a layout other than InferencingOptimalNV or TrainingOptimalNV"};
constexpr Requirement kOuterProductOperands{
    &rule::no_device, kOuterProductVuid, Test::never,
    "an outer product of vectors that do not hold 16-bit floats"};
constexpr Requirement kOuterProductLayout{
    &rule::no_device, kOuterProductVuid, Test::never,
    "an outer product into a layout other than TrainingOptimalNV"};

// What both instructions that accumulate into memory ask.
struct VectorAccumulation {
  constexpr explicit VectorAccumulation(Vuid vuid)
      : of_halves{&rule::device_feature,
                  vuid,
                  Test::any_of,
                  "accumulating 16-bit floats",
                  {Key::cooperativeVectorTrainingFloat16Accumulation_NV}},
        of_floats{&rule::device_feature,
                  vuid,
                  Test::any_of,
                  "accumulating 32-bit floats",
                  {Key::cooperativeVectorTrainingFloat32Accumulation_NV}},
        of_others{&rule::no_device, vuid, Test::never,
                  "accumulating anything but 16- or 32-bit floats"},
        in_workgroup{&rule::no_device, vuid, Test::never,
                     "accumulating outside StorageBuffer and PhysicalStorageBuffer storage"} {}

  void add(const Checker& checker, Inst inst, std::optional<uint64_t> component,
           Needs& needs) const {
    if (component == raw(ComponentType::Float16NV)) {
      needs.add(of_halves, inst);
    } else if (component) {
      needs.add(component == raw(ComponentType::Float32NV) ? of_floats : of_others, inst);
    }
    if (!is_one_of(checker.type_of(inst, 1).storage, StorageClass::StorageBuffer,
                   StorageClass::PhysicalStorageBuffer)) {
      needs.add(in_workgroup, inst);
    }
  }

  Requirement of_halves;
  Requirement of_floats;
  Requirement of_others;
  Requirement in_workgroup;
};

constexpr VectorAccumulation kVectorSum(kVectorSumVuid);
constexpr VectorAccumulation kOuterProduct(kOuterProductVuid);

void add_outer_product_needs(const Checker& checker, Inst inst, Needs& needs) {
  const Module& module = checker.module;
  kOuterProduct.add(checker, inst, module.constant_value(inst.id(6)), needs);
  if (!checker.type_of(inst, 3).holds(kHoldsFloat16)) needs.add(kOuterProductOperands, inst);
  const std::optional<uint64_t> layout = module.constant_value(inst.id(5));
  if (layout && *layout != raw(CooperativeVectorMatrixLayout::TrainingOptimalNV)) {
    needs.add(kOuterProductLayout, inst);
  }
}

void add_matrix_layout_needs(const Module& module, Inst inst, Needs& needs) {
  using enum CooperativeVectorMatrixLayout;
  const uint64_t component = module.constant_value(inst.id(7)).value_or(0);
  const uint32_t layout_word = inst.is(Op::CooperativeVectorMatrixMulAddNV) ? 13 : 10;
  const std::optional<uint64_t> layout = module.constant_value(inst.id(layout_word));
  if (is_one_of(component, raw(ComponentType::FloatE4M3NV), raw(ComponentType::FloatE5M2NV)) &&
      layout && !is_one_of(*layout, raw(InferencingOptimalNV), raw(TrainingOptimalNV))) {
    needs.add(kFloat8MatrixLayout, inst);
  }
}

}  // namespace

void find_vector_length_needs(Checker& checker, Needs& needs) {
  constexpr uint32_t kLongestPlainVector = 4;
  const bool is_cooperative = checker.module.has(Capability::CooperativeVectorNV);
  for (const Type& type : checker.module.all_types()) {
    if (is_cooperative && type.is(Op::TypeVectorIdEXT)) {
      needs.add(kCooperativeVectorLength, type.inst, type.count);
    }
    if (type.is_vector() && type.count > kLongestPlainVector) {
      needs.add(kLongVectorLength, type.inst, type.count);
    }
  }
}

void find_vector_operation_needs(Checker& checker, Needs& needs) {
  const auto is_operation = [](Op opcode) {
    return is_one_of(opcode, Op::CooperativeVectorMatrixMulNV, Op::CooperativeVectorMatrixMulAddNV,
                     Op::CooperativeVectorReduceSumAccumulateNV,
                     Op::CooperativeVectorOuterProductAccumulateNV);
  };
  for_each_instruction(checker.module, Section::functions, is_operation, [&](Inst inst) {
    if (inst.is(Op::CooperativeVectorReduceSumAccumulateNV)) {
      kVectorSum.add(checker, inst, device::component_code(checker.type_of(inst, 3), false), needs);
    } else if (inst.is(Op::CooperativeVectorOuterProductAccumulateNV)) {
      add_outer_product_needs(checker, inst, needs);
    } else {
      add_matrix_layout_needs(checker.module, inst, needs);
    }
  });
}

void find_vector_stage_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  needs.add(kVectorStage, first_type<Op::TypeVectorIdEXT>(checker), raw(entry.model()));
}

}  // namespace spvet
