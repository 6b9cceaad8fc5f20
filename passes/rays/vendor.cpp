// The NV instructions for tracing, motion blur and micromaps.
// QUIRK(nv-ray-operands): spirv-val checks none of their operands.
#include "passes/common/exact_signature.h"
#include "passes/rays/operands.h"

#include "passes/rays/vendor.rules.inc"

namespace spvet {
namespace {

constexpr TypeClass kScene = type_class(Op::TypeAccelerationStructureKHR);
constexpr TypeClass kIndex = kInt32Scalar;
constexpr TypeClass kReal = kFloat32Scalar;
constexpr TypeClass kPoint32 = kFloat.vector(3).bits(32);

void check_stages(Checker& checker, Inst inst, Stages allowed) {
  const Stages wrong = checker.current.function().stages - allowed;
  if (!wrong.empty()) checker.report(rule::vendor_ray_stage, inst, wrong.first(), allowed);
}

}  // namespace

void check_vendor_ray_instruction(Checker& checker, Inst inst) {
  if (!checker.wants(Group::strict)) return;
  switch (inst.opcode) {
    using enum Op;
    case TraceNV:
      check_stages(checker, inst, kTracingStages);
      return expect_exactly(
          checker, inst, kNoResult,
          {kScene, kIndex, kIndex, kIndex, kIndex, kIndex, kPoint32, kReal, kPoint32, kReal});
    case TraceMotionNV:
      check_stages(checker, inst, kTracingStages);
      [[fallthrough]];
    case TraceRayMotionNV:
      return expect_exactly(checker, inst, kNoResult,
                            {kScene, kIndex, kIndex, kIndex, kIndex, kIndex, kPoint32, kReal,
                             kPoint32, kReal, kReal});
    case ExecuteCallableNV:
      check_stages(checker, inst, kTracingStages | ExecutionModel::CallableKHR);
      return expect_exactly(checker, inst, kNoResult, {kIndex});
    case HitObjectRecordHitMotionNV:
      return expect_exactly(checker, inst, kNoResult,
                            {kAny, kScene, kIndex, kIndex, kIndex, kIndex, kIndex, kIndex, kPoint32,
                             kReal, kPoint32, kReal, kReal});
    case HitObjectRecordHitWithIndexMotionNV:
      return expect_exactly(checker, inst, kNoResult,
                            {kAny, kScene, kIndex, kIndex, kIndex, kIndex, kIndex, kPoint32, kReal,
                             kPoint32, kReal, kReal});
    case HitObjectRecordMissMotionNV:
      check_stages(checker, inst, kTracingStages);
      return expect_exactly(checker, inst, kNoResult,
                            {kAny, kIndex, kPoint32, kReal, kPoint32, kReal, kReal});
    case FetchMicroTriangleVertexPositionNV:
    case FetchMicroTriangleVertexBarycentricNV:
      return expect_exactly(checker, inst, kFloat.vector(),
                            {kScene, kIndex, kIndex, kIndex, kInt.vector(2)});
    default:
      return check_stages(checker, inst, ExecutionModel::AnyHitKHR);
  }
}

}  // namespace spvet
