// Operands and results that ray pipelines, ray queries and hit objects share.
#pragma once

#include <cstdint>

#include "passes/framework/checker.h"

namespace spvet {

inline constexpr Stages kTracingStages{ExecutionModel::RayGenerationKHR,
                                       ExecutionModel::ClosestHitKHR, ExecutionModel::MissKHR};

// The storage classes in which a variable may pass data to or from another shader.
struct RayData {
  StorageClass storage;
  StorageClass alternative;
  const char* wanted;
};

inline constexpr RayData kRayPayload{StorageClass::RayPayloadKHR,
                                     StorageClass::IncomingRayPayloadKHR,
                                     "RayPayloadKHR or IncomingRayPayloadKHR"};

void check_ray_data(Checker& checker, Inst inst, uint32_t word, const RayData& allowed);
void check_ray_flags(Checker& checker, Inst inst, uint32_t word);

}  // namespace spvet
