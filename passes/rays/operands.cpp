#include "passes/rays/operands.h"

#include "passes/rays/operands.rules.inc"

namespace spvet {
namespace {

constexpr TypeClass kPoint = kFloat.vector(3);

// A ray takes at most one flag of each set.
constexpr uint32_t kExclusiveFlags[] = {
    raw(RayFlags::OpaqueKHR) | raw(RayFlags::NoOpaqueKHR) | raw(RayFlags::CullOpaqueKHR) |
        raw(RayFlags::CullNoOpaqueKHR),
    raw(RayFlags::CullBackFacingTrianglesKHR) | raw(RayFlags::CullFrontFacingTrianglesKHR) |
        raw(RayFlags::SkipTrianglesKHR),
    raw(RayFlags::SkipTrianglesKHR) | raw(RayFlags::SkipAABBsKHR),
};

void expect_result_of(Checker& checker, Inst inst, Op opcode, uint32_t count, TypeClass element,
                      const char* wanted) {
  const Type& result = checker.result_type(inst);
  if (!result.is(opcode) || result.count != count || !element.matches(result.element())) {
    checker.wrong_result(inst, wanted);
  }
}

}  // namespace

void check_ray_data(Checker& checker, Inst inst, uint32_t word, const RayData& allowed) {
  if (!checker.expect_definition(inst, word, Op::Variable)) return;
  const auto storage = checker.module.def(inst.id(word)).as<StorageClass>(3);
  if (is_one_of(storage, allowed.storage, allowed.alternative)) return;
  checker.report(rule::ray_data_storage, inst, OperandName{inst, word}, inst.id(word), storage,
                 allowed.wanted);
}

void check_ray_flags(Checker& checker, Inst inst, uint32_t word) {
  const uint64_t flags = checker.module.fixed_integer(inst.id(word)).value_or(0);
  for (const uint32_t group : kExclusiveFlags) {
    const auto chosen = static_cast<uint32_t>(flags & group);
    const uint32_t later = chosen & (chosen - 1);
    if (later == 0) continue;
    checker.report(rule::ray_flags_conflict, inst, RayFlags{chosen & -chosen},
                   RayFlags{later & -later});
  }
  if ((flags & raw(RayFlags::ForceOpacityMicromap2StateKHR)) == 0) return;
  checker.expect_capability(inst, Capability::RayTracingOpacityMicromapKHR,
                            RayFlags::ForceOpacityMicromap2StateKHR);
}

void check_ray_transform_result(Checker& checker, Inst inst) {
  expect_result_of(checker, inst, Op::TypeMatrix, 4, kPoint.bits(32),
                   "a matrix of four columns, each of three 32-bit floats");
}

void check_triangle_positions_result(Checker& checker, Inst inst) {
  expect_result_of(checker, inst, Op::TypeArray, 3, kPoint.bits(32),
                   "an array of three vectors, each of three 32-bit floats");
}

void check_swept_sphere_positions_result(Checker& checker, Inst inst) {
  expect_result_of(checker, inst, Op::TypeArray, 2, kPoint,
                   "an array of two vectors, each of three floats");
}

void check_swept_sphere_radii_result(Checker& checker, Inst inst) {
  expect_result_of(checker, inst, Op::TypeArray, 2, kFloat.scalar(), "an array of two floats");
}

}  // namespace spvet
