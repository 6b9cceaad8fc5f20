// Vulkan's invocation repack instructions, after which a subgroup may have other members.
#pragma once

#include "engine/module/inst.h"

namespace spvet {

constexpr bool repacks_invocations(Op opcode) {
  using enum Op;
  return is_one_of(opcode, TraceRayKHR, TraceRayMotionNV, ReportIntersectionKHR, ExecuteCallableKHR,
                   ReorderThreadWithHintNV, ReorderThreadWithHitObjectNV, ReorderThreadWithHintEXT,
                   ReorderThreadWithHitObjectEXT, HitObjectTraceRayEXT, HitObjectTraceRayMotionEXT,
                   HitObjectReorderExecuteShaderEXT, HitObjectTraceReorderExecuteEXT,
                   HitObjectTraceMotionReorderExecuteEXT);
}

}  // namespace spvet
