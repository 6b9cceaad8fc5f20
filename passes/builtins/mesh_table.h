// The VUIDs of the built-ins with which a MeshEXT entry point describes its primitives.
#pragma once

#include "engine/diagnostics/rule.h"
#include "engine/grammar/enums.h"

namespace spvet {

struct MeshAttributeRow {
  BuiltIn builtin;
  Vuid type;
  Vuid per_primitive;
  Vuid length;
  Vuid block_length;
};

inline constexpr MeshAttributeRow kMeshAttributes[] = {
    {BuiltIn::PrimitiveId, Vuid::none, Vuid{7040}, Vuid::none, Vuid::none},
    {BuiltIn::Layer, Vuid{10592}, Vuid{7039}, Vuid{10593}, Vuid{10594}},
    {BuiltIn::ViewportIndex, Vuid{10601}, Vuid{7060}, Vuid{10602}, Vuid{10603}},
    {BuiltIn::PrimitiveShadingRateKHR, Vuid{10598}, Vuid{7059}, Vuid{10599}, Vuid{10600}},
    {BuiltIn::CullPrimitiveEXT, Vuid{7036}, Vuid{7038}, Vuid{10589}, Vuid{10590}},
};

struct MeshIndicesRow {
  BuiltIn builtin;
  ExecutionMode topology;
  Vuid wrong_topology;
  Vuid length;
};

inline constexpr MeshIndicesRow kMeshIndices[] = {
    {BuiltIn::PrimitivePointIndicesEXT, ExecutionMode::OutputPoints, Vuid{7042}, Vuid{7046}},
    {BuiltIn::PrimitiveLineIndicesEXT, ExecutionMode::OutputLinesEXT, Vuid{7048}, Vuid{7052}},
    {BuiltIn::PrimitiveTriangleIndicesEXT, ExecutionMode::OutputTrianglesEXT, Vuid{7054},
     Vuid{7058}},
};

}  // namespace spvet
