// The cooperative matrices, vectors and products that a device must list.
#include <algorithm>
#include <bit>

#include "passes/framework/devices.h"

#include "passes/device/cooperative_shapes.rules.inc"

namespace spvet {
namespace {

using device::component_code;
using device::WantedShape;
using ShapeForm = WantedShape::Form;

constexpr Requirement listed_shape(Vuid vuid, const Rule& rule = rule::device_shape) {
  return {&rule, vuid, Test::shape, "a listed shape"};
}

// A device's features decide which one of these applies to it.
struct KhrShapeRows {
  constexpr KhrShapeRows(Vuid plain_vuid, Vuid flexible_vuid, Vuid queried_vuid)
      : plain(listed_shape(plain_vuid)),
        flexible(listed_shape(flexible_vuid)),
        queried(listed_shape(queried_vuid, rule::device_shape_strict)) {
    plain.unless[0] = flexible.when[0] = queried.unless[0] =
        Key::cooperativeMatrixFlexibleDimensions_NV;
    plain.unless[1] = queried.when[0] = Key::cooperativeMatrixProperties2_EXT;
  }

  Requirement plain;
  Requirement flexible;
  Requirement queried;
};

constexpr KhrShapeRows kMatrixShape(vuid::RuntimeSpirv_OpTypeCooperativeMatrixKHR_10163,
                                    vuid::RuntimeSpirv_cooperativeMatrixFlexibleDimensions_10165,
                                    vuid::RuntimeSpirv_cooperativeMatrixProperties2_13382);
constexpr KhrShapeRows kProductShape(vuid::RuntimeSpirv_OpCooperativeMatrixMulAddKHR_10060,
                                     vuid::RuntimeSpirv_cooperativeMatrixFlexibleDimensions_10166,
                                     vuid::RuntimeSpirv_cooperativeMatrixProperties2_13383);
constexpr Requirement kNvMatrixShape =
    listed_shape(vuid::RuntimeSpirv_OpTypeCooperativeMatrixNV_06316);
constexpr Requirement kNvProductShape =
    listed_shape(vuid::RuntimeSpirv_OpTypeCooperativeMatrixMulAddNV_10059);
constexpr Requirement kVectorShape = listed_shape(vuid::RuntimeSpirv_OpTypeCooperativeVector_10095);
constexpr Requirement kVectorProductShape =
    listed_shape(vuid::RuntimeSpirv_OpCooperativeVectorMatrixMulNV_10089);
constexpr Requirement kSourceArrayShape =
    listed_shape(vuid::RuntimeSpirv_NSize_12352, rule::device_shape_strict);
constexpr Requirement kSubArrayShape =
    listed_shape(vuid::RuntimeSpirv_KSize_12353, rule::device_shape_strict);

class ShapeFinder {
 public:
  ShapeFinder(Checker& checker, Needs& needs)
      : checker_(checker), module_(checker.module), needs_(needs), workgroups_(checker.kept) {
    find_workgroups();
  }

  void visit(Inst inst) {
    is_known_ = true;
    if (inst.is(Op::TypeCooperativeMatrixKHR, Op::TypeCooperativeMatrixNV)) {
      add_matrix(inst);
    } else if (inst.is(Op::CooperativeMatrixMulAddKHR, Op::CooperativeMatrixMulAddNV)) {
      add_product(inst);
    } else if (inst.is(Op::ExtractSubArrayQCOM)) {
      add_length(kSourceArrayShape, inst, ShapeForm::n_size, checker_.type_of(inst, 3));
      add_length(kSubArrayShape, inst, ShapeForm::k_size, checker_.result_type(inst));
    } else if (!inst.is(Op::TypeVectorIdEXT)) {
      add_vector_product(inst);
    } else if (const Type& vector = module_.type(inst.id(1));
               module_.has(Capability::CooperativeVectorNV) && vector.scalar != kBoolBit) {
      add(kVectorShape, inst,
          {.form = ShapeForm::vector, .types = {component_code(vector, false)}});
    }
  }

 private:
  // Devices list only powers of two, so one size stands for all others, and they stay few.
  void find_workgroups() {
    constexpr int kOtherSizes = 32;
    uint64_t seen = 0;
    for (const EntryPoint& point : module_.entry_points) {
      const std::optional<WorkgroupExtents> size =
          find_workgroup_size(module_, checker_.facts.size_builtin(), point.function);
      if (!size || !stages::kWorkgroupShaders.has_any(point.model)) continue;
      const auto count = static_cast<uint32_t>(std::min<int64_t>(size->invocations(), UINT32_MAX));
      const uint64_t bit = uint64_t{1}
                           << (std::has_single_bit(count) ? std::countr_zero(count) : kOtherSizes);
      workgroups_.push_if((seen & bit) == 0, count);
      seen |= bit;
    }
  }

  uint32_t number(Id constant) {
    const std::optional<uint64_t> value = module_.constant_value(constant);
    is_known_ &= value.has_value();
    return static_cast<uint32_t>(std::min<uint64_t>(value.value_or(0), UINT32_MAX));
  }

  void add(const Requirement& requirement, Inst inst, const WantedShape& shape) {
    if (is_known_) needs_.add(requirement, inst, *checker_.kept.make<WantedShape>(shape));
  }

  void add(const KhrShapeRows& rows, Inst inst, WantedShape shape) {
    const auto add_to_each = [&] {
      for (const Requirement* row : {&rows.plain, &rows.flexible, &rows.queried}) {
        add(*row, inst, shape);
      }
    };
    if (shape.scope != Scope::Workgroup) return add_to_each();
    for (const uint32_t invocations : workgroups_) {
      shape.invocations = invocations;
      add_to_each();
    }
  }

  void add_length(const Requirement& requirement, Inst inst, ShapeForm form, const Type& array) {
    if (array.count != 0) add(requirement, inst, {.form = form, .sizes = {array.count}});
  }

  void add_matrix(Inst inst) {
    constexpr ShapeForm kUses[] = {ShapeForm::matrix_a, ShapeForm::matrix_b,
                                   ShapeForm::accumulator};
    const Type& type = module_.type(inst.id(1));
    const bool is_nv = inst.is(Op::TypeCooperativeMatrixNV);
    WantedShape shape{.form = ShapeForm::matrix_nv,
                      .sizes = {number(inst.id(4)), number(inst.id(5))},
                      .types = {component_code(type, is_nv && type.scalar == kSignedBit)},
                      .scope = Scope{number(inst.id(3))}};
    if (is_nv) return add(kNvMatrixShape, inst, shape);
    if (const uint32_t use = number(inst.id(6)); use < std::size(kUses)) {
      shape.form = kUses[use];
      add(kMatrixShape, inst, shape);
    }
  }

  void add_product(Inst inst) {
    const bool is_nv = inst.is(Op::CooperativeMatrixMulAddNV);
    const Type* const matrices[] = {&checker_.type_of(inst, 3), &checker_.type_of(inst, 4),
                                    &checker_.type_of(inst, 5), &checker_.result_type(inst)};
    const Inst a = module_.inst(matrices[0]->inst);
    const Inst b = module_.inst(matrices[1]->inst);
    const uint32_t flags = inst.word(6);
    WantedShape shape{
        .form = is_nv ? ShapeForm::product_nv : ShapeForm::product,
        .sizes = {number(a.id(4)), number(b.id(5)), number(a.id(5))},
        .flag = has_bit(flags, CooperativeMatrixOperands::SaturatingAccumulationKHR) ? 1U : 0U,
        .scope = Scope{number(a.id(3))}};
    for (uint32_t position = 0; position < std::size(matrices); ++position) {
      // The lowest flags say which matrices are signed, in this order.
      const Type& matrix = *matrices[position];
      const bool is_signed = is_nv ? matrix.scalar == kSignedBit : (flags >> position & 1) != 0;
      shape.types[position] = component_code(matrix, is_signed);
    }
    if (is_nv) return add(kNvProductShape, inst, shape);
    add(kProductShape, inst, shape);
  }

  void add_vector_product(Inst inst) {
    using enum CooperativeMatrixOperands;
    const bool has_bias = inst.is(Op::CooperativeVectorMatrixMulAddNV);
    const uint32_t transpose_word = has_bias ? 14 : 11;
    const uint32_t flags = inst.word(transpose_word + 2);
    const uint32_t input =
        component_code(checker_.type_of(inst, 3), has_bit(flags, MatrixBSignedComponentsKHR));
    const uint32_t result =
        component_code(checker_.result_type(inst), has_bit(flags, MatrixResultSignedComponentsKHR));
    add(kVectorProductShape, inst,
        {.form = ShapeForm::vector_product,
         .types = {input, number(inst.id(4)), number(inst.id(7)),
                   has_bias ? number(inst.id(10)) : device::kNoComponent, result},
         .flag = number(inst.id(transpose_word))});
  }

  Checker& checker_;
  const Module& module_;
  Needs& needs_;
  Vec<uint32_t> workgroups_;  // their invocations
  bool is_known_ = true;      // every number of the current instruction
};

}  // namespace

void find_shape_needs(Checker& checker, Needs& needs) {
  const auto has_shape = [](Op opcode) {
    using enum Op;
    return is_one_of(opcode, TypeCooperativeMatrixKHR, TypeCooperativeMatrixNV, TypeVectorIdEXT,
                     CooperativeMatrixMulAddKHR, CooperativeMatrixMulAddNV, ExtractSubArrayQCOM,
                     CooperativeVectorMatrixMulNV, CooperativeVectorMatrixMulAddNV);
  };
  ShapeFinder finder(checker, needs);
  for (const Section section : {Section::globals, Section::functions}) {
    for_each_instruction(checker.module, section, has_shape,
                         [&](Inst inst) { finder.visit(inst); });
  }
}

}  // namespace spvet
