// The VUIDs of the built-ins with which a MeshEXT entry point describes its primitives.
#pragma once

#include "engine/diagnostics/rule.h"
#include "engine/grammar/enums.h"

#include "passes/builtins/mesh_table.rules.inc"

namespace spvet {

struct MeshAttributeRow {
  BuiltIn builtin;
  Vuid type;
  Vuid per_primitive;
  Vuid length;
  Vuid block_length;
};

inline constexpr MeshAttributeRow kMeshAttributes[] = {
    {BuiltIn::PrimitiveId, Vuid::none, vuid::PrimitiveId_PrimitiveId_07040, Vuid::none, Vuid::none},
    {BuiltIn::Layer, vuid::Layer_Layer_10592, vuid::Layer_Layer_07039, vuid::Layer_Layer_10593,
     vuid::Layer_Layer_10594},
    {BuiltIn::ViewportIndex, vuid::ViewportIndex_ViewportIndex_10601,
     vuid::ViewportIndex_ViewportIndex_07060, vuid::ViewportIndex_ViewportIndex_10602,
     vuid::ViewportIndex_ViewportIndex_10603},
    {BuiltIn::PrimitiveShadingRateKHR, vuid::PrimitiveShadingRateKHR_PrimitiveShadingRateKHR_10598,
     vuid::PrimitiveShadingRateKHR_PrimitiveShadingRateKHR_07059,
     vuid::PrimitiveShadingRateKHR_PrimitiveShadingRateKHR_10599,
     vuid::PrimitiveShadingRateKHR_PrimitiveShadingRateKHR_10600},
    {BuiltIn::CullPrimitiveEXT, vuid::CullPrimitiveEXT_CullPrimitiveEXT_07036,
     vuid::CullPrimitiveEXT_CullPrimitiveEXT_07038, vuid::CullPrimitiveEXT_CullPrimitiveEXT_10589,
     vuid::CullPrimitiveEXT_CullPrimitiveEXT_10590},
};

struct MeshIndicesRow {
  BuiltIn builtin;
  ExecutionMode topology;
  Vuid wrong_topology;
  Vuid length;
};

inline constexpr MeshIndicesRow kMeshIndices[] = {
    {BuiltIn::PrimitivePointIndicesEXT, ExecutionMode::OutputPoints,
     vuid::PrimitivePointIndicesEXT_PrimitivePointIndicesEXT_07042,
     vuid::PrimitivePointIndicesEXT_PrimitivePointIndicesEXT_07046},
    {BuiltIn::PrimitiveLineIndicesEXT, ExecutionMode::OutputLinesEXT,
     vuid::PrimitiveLineIndicesEXT_PrimitiveLineIndicesEXT_07048,
     vuid::PrimitiveLineIndicesEXT_PrimitiveLineIndicesEXT_07052},
    {BuiltIn::PrimitiveTriangleIndicesEXT, ExecutionMode::OutputTrianglesEXT,
     vuid::PrimitiveTriangleIndicesEXT_PrimitiveTriangleIndicesEXT_07054,
     vuid::PrimitiveTriangleIndicesEXT_PrimitiveTriangleIndicesEXT_07058},
};

}  // namespace spvet
