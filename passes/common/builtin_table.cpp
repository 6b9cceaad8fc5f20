#include "passes/common/builtin_table.h"

#include <array>

#include "passes/common/builtin_table.rules.inc"

namespace spvet {
namespace {

using enum BuiltIn;
using namespace vuid;

constexpr TypeClass kInt32 = kInt.bits(32);
constexpr TypeClass kFloat32 = kFloat.bits(32);

constexpr BuiltInType kBool1{"bool", kBool.scalar()};
constexpr BuiltInType kAnyInt{"an integer scalar", kInt.scalar()};
constexpr BuiltInType kInt1{"a 32-bit integer scalar", kInt32.scalar()};
constexpr BuiltInType kInt2{"a vector of two 32-bit integers", kInt32.vector(2)};
constexpr BuiltInType kInt3{"a vector of three 32-bit integers", kInt32.vector(3)};
constexpr BuiltInType kInt4{"a vector of four 32-bit integers", kInt32.vector(4)};
constexpr BuiltInType kUnsigned2{"a vector of two unsigned 32-bit integers",
                                 kUnsigned.bits(32).vector(2)};
constexpr BuiltInType kUnsigned3{"a vector of three unsigned 32-bit integers",
                                 kUnsigned.bits(32).vector(3)};
constexpr BuiltInType kFloat1{"a 32-bit float scalar", kFloat32.scalar()};
constexpr BuiltInType kFloat2{"a vector of two 32-bit floats", kFloat32.vector(2)};
constexpr BuiltInType kFloat3{"a vector of three 32-bit floats", kFloat32.vector(3)};
constexpr BuiltInType kFloat4{"a vector of four 32-bit floats", kFloat32.vector(4)};
constexpr BuiltInType kInts{"an array of 32-bit integers", kInt32.scalar(), Op::TypeArray};
constexpr BuiltInType kInt2s{"an array of vectors of two 32-bit integers", kInt32.vector(2),
                             Op::TypeArray};
constexpr BuiltInType kInt3s{"an array of vectors of three 32-bit integers", kInt32.vector(3),
                             Op::TypeArray};
constexpr BuiltInType kFloats{"an array of 32-bit floats", kFloat32.scalar(), Op::TypeArray};
constexpr BuiltInType kTwoFloats{"an array of two 32-bit floats", kFloat32.scalar(), Op::TypeArray,
                                 2};
constexpr BuiltInType kFourFloats{"an array of four 32-bit floats", kFloat32.scalar(),
                                  Op::TypeArray, 4};
constexpr BuiltInType kTriangle{"an array of three vectors of three 32-bit floats",
                                kFloat32.vector(3), Op::TypeArray, 3};
constexpr BuiltInType kTransform{"a matrix of 32-bit floats with four columns and three rows",
                                 kFloat32.vector(3), Op::TypeMatrix, 4};

constexpr Stages kVertex = ExecutionModel::Vertex;
constexpr Stages kControl = ExecutionModel::TessellationControl;
constexpr Stages kEvaluation = ExecutionModel::TessellationEvaluation;
constexpr Stages kGeometry = ExecutionModel::Geometry;
constexpr Stages kFragment = ExecutionModel::Fragment;
constexpr Stages kCompute = ExecutionModel::GLCompute;
constexpr Stages kMeshExt = ExecutionModel::MeshEXT;
constexpr Stages kLayered = kVertex | kEvaluation | kGeometry | stages::kMesh;
constexpr Stages kPreRasterization = kLayered | kControl;
constexpr Stages kHits{ExecutionModel::AnyHitKHR, ExecutionModel::ClosestHitKHR};
constexpr Stages kHitGroup = kHits | ExecutionModel::IntersectionKHR;
constexpr Stages kTraced = kHitGroup | ExecutionModel::MissKHR;

struct Vuids {
  Vuid stage;
  Vuid storage;
  Vuid type;
};

struct Row : BuiltInRow {
  constexpr Row no_input(Stages in, Vuid vuid) const {
    Row row = *this;
    row.as_input = {in, vuid};
    return row;
  }
  constexpr Row no_output(Stages in, Vuid vuid) const {
    Row row = *this;
    row.as_output = {in, vuid};
    return row;
  }
  constexpr Row per_vertex() const {
    Row row = *this;
    row.typing = Typing::per_vertex;
    row.arrayed = kPreRasterization - kVertex;
    return row;
  }
  constexpr Row per_primitive(Stages arrayed_in) const {
    Row row = *this;
    row.typing = Typing::per_primitive;
    row.arrayed = arrayed_in;
    return row;
  }
  constexpr Row not_in_blocks() const {
    Row row = *this;
    row.may_be_member = false;
    return row;
  }
};

constexpr Row varying(BuiltIn builtin, const BuiltInType& type, Stages stages, Vuids vuids) {
  return {{.builtin = builtin,
           .type = &type,
           .stages = stages,
           .stage_vuid = vuids.stage,
           .storage_vuid = vuids.storage,
           .type_vuid = vuids.type}};
}

constexpr Row input(BuiltIn builtin, const BuiltInType& type, Stages stages, Vuids vuids) {
  Row row = varying(builtin, type, stages, vuids);
  row.may_be_output = false;
  return row;
}

constexpr Row output(BuiltIn builtin, const BuiltInType& type, Stages stages, Vuids vuids) {
  Row row = varying(builtin, type, stages, vuids);
  row.may_be_input = false;
  return row;
}

constexpr Row kRows[] = {
    varying(Position, kFloat4, kPreRasterization,
            {Position_Position_04318, Position_Position_04320, Position_Position_04321})
        .no_input(kVertex | stages::kMesh, Position_Position_04319)
        .per_vertex(),
    varying(PointSize, kFloat1, kPreRasterization,
            {PointSize_PointSize_04314, PointSize_PointSize_04316, PointSize_PointSize_04317})
        .no_input(kVertex, PointSize_PointSize_04315)
        .per_vertex(),
    varying(ClipDistance, kFloats, kPreRasterization | kFragment,
            {ClipDistance_ClipDistance_04187, ClipDistance_ClipDistance_04190,
             ClipDistance_ClipDistance_04191})
        .no_input(kVertex | stages::kMesh, ClipDistance_ClipDistance_04188)
        .no_output(kFragment, ClipDistance_ClipDistance_04189)
        .per_vertex(),
    varying(CullDistance, kFloats, kPreRasterization | kFragment,
            {CullDistance_CullDistance_04196, CullDistance_CullDistance_04199,
             CullDistance_CullDistance_04200})
        .no_input(kVertex | stages::kMesh, CullDistance_CullDistance_04197)
        .no_output(kFragment, CullDistance_CullDistance_04198)
        .per_vertex(),
    varying(PrimitiveId, kInt1, (kPreRasterization - kVertex) | kFragment | kHitGroup,
            {PrimitiveId_PrimitiveId_04330, {}, PrimitiveId_PrimitiveId_04337})
        .no_output(stages::kTessellation | kFragment | kHitGroup, PrimitiveId_PrimitiveId_04334)
        .per_primitive(Stages::all()),
    varying(Layer, kInt1, kLayered | kFragment, {Layer_Layer_04272, {}, Layer_Layer_04276})
        .no_input(kLayered, Layer_Layer_04274)
        .no_output(kFragment, Layer_Layer_04275)
        .per_primitive(Stages::all()),
    varying(ViewportIndex, kInt1, kLayered | kFragment,
            {ViewportIndex_ViewportIndex_04404, {}, ViewportIndex_ViewportIndex_04408})
        .no_input(kLayered, ViewportIndex_ViewportIndex_04406)
        .no_output(kFragment, ViewportIndex_ViewportIndex_04407)
        .per_primitive(Stages::all()),
    output(PrimitiveShadingRateKHR, kInt1, kVertex | kGeometry | stages::kMesh,
           {PrimitiveShadingRateKHR_PrimitiveShadingRateKHR_04484,
            PrimitiveShadingRateKHR_PrimitiveShadingRateKHR_04485,
            PrimitiveShadingRateKHR_PrimitiveShadingRateKHR_04486})
        .per_primitive({}),
    output(CullPrimitiveEXT, kBool1, kMeshExt,
           {CullPrimitiveEXT_CullPrimitiveEXT_07034, CullPrimitiveEXT_CullPrimitiveEXT_07035, {}})
        .per_primitive({}),
    varying(TessLevelOuter, kFourFloats, stages::kTessellation,
            {TessLevelOuter_TessLevelOuter_04390, {}, TessLevelOuter_TessLevelOuter_04393})
        .no_input(kControl, TessLevelOuter_TessLevelOuter_04391)
        .no_output(kEvaluation, TessLevelOuter_TessLevelOuter_04392),
    varying(TessLevelInner, kTwoFloats, stages::kTessellation,
            {TessLevelInner_TessLevelInner_04394, {}, TessLevelInner_TessLevelInner_04397})
        .no_input(kControl, TessLevelInner_TessLevelInner_04395)
        .no_output(kEvaluation, TessLevelInner_TessLevelInner_04396),
    input(InvocationId, kInt1, kControl | kGeometry,
          {InvocationId_InvocationId_04257, InvocationId_InvocationId_04258,
           InvocationId_InvocationId_04259}),
    input(TessCoord, kFloat3, kEvaluation,
          {TessCoord_TessCoord_04387, TessCoord_TessCoord_04388, TessCoord_TessCoord_04389}),
    input(PatchVertices, kInt1, stages::kTessellation,
          {PatchVertices_PatchVertices_04308, PatchVertices_PatchVertices_04309,
           PatchVertices_PatchVertices_04310}),
    input(VertexIndex, kInt1, kVertex,
          {VertexIndex_VertexIndex_04398, VertexIndex_VertexIndex_04399,
           VertexIndex_VertexIndex_04400}),
    input(InstanceIndex, kInt1, kVertex,
          {InstanceIndex_InstanceIndex_04263, InstanceIndex_InstanceIndex_04264,
           InstanceIndex_InstanceIndex_04265}),
    input(BaseVertex, kInt1, kVertex,
          {BaseVertex_BaseVertex_04184, BaseVertex_BaseVertex_04185, BaseVertex_BaseVertex_04186}),
    input(BaseInstance, kInt1, kVertex,
          {BaseInstance_BaseInstance_04181, BaseInstance_BaseInstance_04182,
           BaseInstance_BaseInstance_04183}),
    input(DrawIndex, kInt1, kVertex | stages::kTask | stages::kMesh,
          {DrawIndex_DrawIndex_04207, DrawIndex_DrawIndex_04208, DrawIndex_DrawIndex_04209}),
    input(ViewIndex, kInt1, Stages::all() - kCompute,
          {ViewIndex_ViewIndex_04401, ViewIndex_ViewIndex_04402, ViewIndex_ViewIndex_04403}),
    input(FragCoord, kFloat4, kFragment,
          {FragCoord_FragCoord_04210, FragCoord_FragCoord_04211, FragCoord_FragCoord_04212}),
    input(PointCoord, kFloat2, kFragment,
          {PointCoord_PointCoord_04311, PointCoord_PointCoord_04312, PointCoord_PointCoord_04313}),
    input(FrontFacing, kBool1, kFragment,
          {FrontFacing_FrontFacing_04229, FrontFacing_FrontFacing_04230,
           FrontFacing_FrontFacing_04231}),
    input(SampleId, kInt1, kFragment,
          {SampleId_SampleId_04354, SampleId_SampleId_04355, SampleId_SampleId_04356}),
    input(SamplePosition, kFloat2, kFragment,
          {SamplePosition_SamplePosition_04360, SamplePosition_SamplePosition_04361,
           SamplePosition_SamplePosition_04362}),
    input(HelperInvocation, kBool1, kFragment,
          {HelperInvocation_HelperInvocation_04239, HelperInvocation_HelperInvocation_04240,
           HelperInvocation_HelperInvocation_04241}),
    input(FullyCoveredEXT, kBool1, kFragment,
          {FullyCoveredEXT_FullyCoveredEXT_04232, FullyCoveredEXT_FullyCoveredEXT_04233,
           FullyCoveredEXT_FullyCoveredEXT_04234}),
    input(BaryCoordKHR, kFloat3, kFragment,
          {BaryCoordKHR_BaryCoordKHR_04154, BaryCoordKHR_BaryCoordKHR_04155,
           BaryCoordKHR_BaryCoordKHR_04156}),
    input(BaryCoordNoPerspKHR, kFloat3, kFragment,
          {BaryCoordNoPerspKHR_BaryCoordNoPerspKHR_04160,
           BaryCoordNoPerspKHR_BaryCoordNoPerspKHR_04161,
           BaryCoordNoPerspKHR_BaryCoordNoPerspKHR_04162}),
    input(FragSizeEXT, kInt2, kFragment,
          {FragSizeEXT_FragSizeEXT_04220, FragSizeEXT_FragSizeEXT_04221,
           FragSizeEXT_FragSizeEXT_04222}),
    input(FragInvocationCountEXT, kInt1, kFragment,
          {FragInvocationCountEXT_FragInvocationCountEXT_04217,
           FragInvocationCountEXT_FragInvocationCountEXT_04218,
           FragInvocationCountEXT_FragInvocationCountEXT_04219}),
    input(ShadingRateKHR, kInt1, kFragment,
          {ShadingRateKHR_ShadingRateKHR_04490, ShadingRateKHR_ShadingRateKHR_04491,
           ShadingRateKHR_ShadingRateKHR_04492}),
    varying(
        SampleMask, kInts, kFragment,
        {SampleMask_SampleMask_04357, SampleMask_SampleMask_04358, SampleMask_SampleMask_04359}),
    output(FragDepth, kFloat1, kFragment,
           {FragDepth_FragDepth_04213, FragDepth_FragDepth_04214, FragDepth_FragDepth_04215}),
    output(FragStencilRefEXT, kAnyInt, kFragment,
           {FragStencilRefEXT_FragStencilRefEXT_04223, FragStencilRefEXT_FragStencilRefEXT_04224,
            FragStencilRefEXT_FragStencilRefEXT_04225}),
    input(NumWorkgroups, kInt3, stages::kWorkgroupShaders,
          {NumWorkgroups_NumWorkgroups_04296, NumWorkgroups_NumWorkgroups_04297,
           NumWorkgroups_NumWorkgroups_04298}),
    input(WorkgroupId, kInt3, stages::kWorkgroupShaders,
          {WorkgroupId_WorkgroupId_04422, WorkgroupId_WorkgroupId_04423,
           WorkgroupId_WorkgroupId_04424}),
    input(LocalInvocationId, kInt3, stages::kWorkgroupShaders,
          {LocalInvocationId_LocalInvocationId_04281, LocalInvocationId_LocalInvocationId_04282,
           LocalInvocationId_LocalInvocationId_04283}),
    input(GlobalInvocationId, kInt3, stages::kWorkgroupShaders,
          {GlobalInvocationId_GlobalInvocationId_04236, GlobalInvocationId_GlobalInvocationId_04237,
           GlobalInvocationId_GlobalInvocationId_04238}),
    input(LocalInvocationIndex, kInt1, stages::kWorkgroupShaders,
          {LocalInvocationIndex_LocalInvocationIndex_04284,
           LocalInvocationIndex_LocalInvocationIndex_04285,
           LocalInvocationIndex_LocalInvocationIndex_04286}),
    input(NumSubgroups, kInt1, stages::kWorkgroupShaders,
          {NumSubgroups_NumSubgroups_04293, NumSubgroups_NumSubgroups_04294,
           NumSubgroups_NumSubgroups_04295})
        .not_in_blocks(),
    input(SubgroupId, kInt1, stages::kWorkgroupShaders,
          {SubgroupId_SubgroupId_04367, SubgroupId_SubgroupId_04368, SubgroupId_SubgroupId_04369})
        .not_in_blocks(),
    output(PrimitivePointIndicesEXT, kInts, kMeshExt,
           {PrimitivePointIndicesEXT_PrimitivePointIndicesEXT_07041,
            PrimitivePointIndicesEXT_PrimitivePointIndicesEXT_07043,
            PrimitivePointIndicesEXT_PrimitivePointIndicesEXT_07044}),
    output(PrimitiveLineIndicesEXT, kInt2s, kMeshExt,
           {PrimitiveLineIndicesEXT_PrimitiveLineIndicesEXT_07047,
            PrimitiveLineIndicesEXT_PrimitiveLineIndicesEXT_07049,
            PrimitiveLineIndicesEXT_PrimitiveLineIndicesEXT_07050}),
    output(PrimitiveTriangleIndicesEXT, kInt3s, kMeshExt,
           {PrimitiveTriangleIndicesEXT_PrimitiveTriangleIndicesEXT_07053,
            PrimitiveTriangleIndicesEXT_PrimitiveTriangleIndicesEXT_07055,
            PrimitiveTriangleIndicesEXT_PrimitiveTriangleIndicesEXT_07056}),
    input(LaunchIdKHR, kInt3, stages::kRayTracing,
          {LaunchIdKHR_LaunchIdKHR_04266, LaunchIdKHR_LaunchIdKHR_04267,
           LaunchIdKHR_LaunchIdKHR_04268}),
    input(LaunchSizeKHR, kInt3, stages::kRayTracing,
          {LaunchSizeKHR_LaunchSizeKHR_04269, LaunchSizeKHR_LaunchSizeKHR_04270,
           LaunchSizeKHR_LaunchSizeKHR_04271}),
    input(WorldRayOriginKHR, kFloat3, kTraced,
          {WorldRayOriginKHR_WorldRayOriginKHR_04431, WorldRayOriginKHR_WorldRayOriginKHR_04432,
           WorldRayOriginKHR_WorldRayOriginKHR_04433}),
    input(WorldRayDirectionKHR, kFloat3, kTraced,
          {WorldRayDirectionKHR_WorldRayDirectionKHR_04428,
           WorldRayDirectionKHR_WorldRayDirectionKHR_04429,
           WorldRayDirectionKHR_WorldRayDirectionKHR_04430}),
    input(RayTminKHR, kFloat1, kTraced,
          {RayTminKHR_RayTminKHR_04351, RayTminKHR_RayTminKHR_04352, RayTminKHR_RayTminKHR_04353}),
    input(RayTmaxKHR, kFloat1, kTraced,
          {RayTmaxKHR_RayTmaxKHR_04348, RayTmaxKHR_RayTmaxKHR_04349, RayTmaxKHR_RayTmaxKHR_04350}),
    input(IncomingRayFlagsKHR, kInt1, kTraced,
          {IncomingRayFlagsKHR_IncomingRayFlagsKHR_04248,
           IncomingRayFlagsKHR_IncomingRayFlagsKHR_04249,
           IncomingRayFlagsKHR_IncomingRayFlagsKHR_04250}),
    input(CullMaskKHR, kInt1, kTraced,
          {CullMaskKHR_CullMaskKHR_06735, CullMaskKHR_CullMaskKHR_06736,
           CullMaskKHR_CullMaskKHR_06737}),
    input(InstanceId, kInt1, kHitGroup,
          {InstanceId_InstanceId_04254, InstanceId_InstanceId_04255, InstanceId_InstanceId_04256}),
    input(ObjectRayOriginKHR, kFloat3, kHitGroup,
          {ObjectRayOriginKHR_ObjectRayOriginKHR_04302, ObjectRayOriginKHR_ObjectRayOriginKHR_04303,
           ObjectRayOriginKHR_ObjectRayOriginKHR_04304}),
    input(ObjectRayDirectionKHR, kFloat3, kHitGroup,
          {ObjectRayDirectionKHR_ObjectRayDirectionKHR_04299,
           ObjectRayDirectionKHR_ObjectRayDirectionKHR_04300,
           ObjectRayDirectionKHR_ObjectRayDirectionKHR_04301}),
    input(InstanceCustomIndexKHR, kInt1, kHitGroup,
          {InstanceCustomIndexKHR_InstanceCustomIndexKHR_04251,
           InstanceCustomIndexKHR_InstanceCustomIndexKHR_04252,
           InstanceCustomIndexKHR_InstanceCustomIndexKHR_04253}),
    input(ObjectToWorldKHR, kTransform, kHitGroup,
          {ObjectToWorldKHR_ObjectToWorldKHR_04305, ObjectToWorldKHR_ObjectToWorldKHR_04306,
           ObjectToWorldKHR_ObjectToWorldKHR_04307}),
    input(WorldToObjectKHR, kTransform, kHitGroup,
          {WorldToObjectKHR_WorldToObjectKHR_04434, WorldToObjectKHR_WorldToObjectKHR_04435,
           WorldToObjectKHR_WorldToObjectKHR_04436}),
    input(RayGeometryIndexKHR, kInt1, kHitGroup,
          {RayGeometryIndexKHR_RayGeometryIndexKHR_04345,
           RayGeometryIndexKHR_RayGeometryIndexKHR_04346,
           RayGeometryIndexKHR_RayGeometryIndexKHR_04347}),
    input(HitTNV, kFloat1, kHits, {HitTNV_HitTNV_04245, HitTNV_HitTNV_04246, HitTNV_HitTNV_04247}),
    input(HitKindKHR, kInt1, kHits,
          {HitKindKHR_HitKindKHR_04242, HitKindKHR_HitKindKHR_04243, HitKindKHR_HitKindKHR_04244}),
    input(HitTriangleVertexPositionsKHR, kTriangle, kHits,
          {HitTriangleVertexPositionsKHR_HitTriangleVertexPositionsKHR_08747,
           HitTriangleVertexPositionsKHR_HitTriangleVertexPositionsKHR_08748,
           HitTriangleVertexPositionsKHR_HitTriangleVertexPositionsKHR_08749}),
    input(SubgroupSize, kInt1, Stages::all(),
          {{}, SubgroupSize_SubgroupSize_04382, SubgroupSize_SubgroupSize_04383})
        .not_in_blocks(),
    input(SubgroupLocalInvocationId, kInt1, Stages::all(),
          {{},
           SubgroupLocalInvocationId_SubgroupLocalInvocationId_04380,
           SubgroupLocalInvocationId_SubgroupLocalInvocationId_04381})
        .not_in_blocks(),
    input(SubgroupEqMask, kInt4, Stages::all(),
          {{}, SubgroupEqMask_SubgroupEqMask_04370, SubgroupEqMask_SubgroupEqMask_04371})
        .not_in_blocks(),
    input(SubgroupGeMask, kInt4, Stages::all(),
          {{}, SubgroupGeMask_SubgroupGeMask_04372, SubgroupGeMask_SubgroupGeMask_04373})
        .not_in_blocks(),
    input(SubgroupGtMask, kInt4, Stages::all(),
          {{}, SubgroupGtMask_SubgroupGtMask_04374, SubgroupGtMask_SubgroupGtMask_04375})
        .not_in_blocks(),
    input(SubgroupLeMask, kInt4, Stages::all(),
          {{}, SubgroupLeMask_SubgroupLeMask_04376, SubgroupLeMask_SubgroupLeMask_04377})
        .not_in_blocks(),
    input(SubgroupLtMask, kInt4, Stages::all(),
          {{}, SubgroupLtMask_SubgroupLtMask_04378, SubgroupLtMask_SubgroupLtMask_04379})
        .not_in_blocks(),
    input(DeviceIndex, kInt1, Stages::all(),
          {{}, DeviceIndex_DeviceIndex_04205, DeviceIndex_DeviceIndex_04206}),
    input(TileOffsetQCOM, kUnsigned2, Stages::all(),
          {{}, TileOffsetQCOM_TileOffsetQCOM_10627, TileOffsetQCOM_TileOffsetQCOM_10628}),
    input(
        TileDimensionQCOM, kUnsigned3, Stages::all(),
        {{}, TileDimensionQCOM_TileDimensionQCOM_10630, TileDimensionQCOM_TileDimensionQCOM_10631}),
    input(
        TileApronSizeQCOM, kUnsigned2, Stages::all(),
        {{}, TileApronSizeQCOM_TileApronSizeQCOM_10633, TileApronSizeQCOM_TileApronSizeQCOM_10634}),
    input(CoreIDARM, kInt1, Stages::all(), {}),
    input(CoreCountARM, kInt1, Stages::all(), {}),
    input(CoreMaxIDARM, kInt1, Stages::all(), {}),
    input(WarpIDARM, kInt1, Stages::all(), {}),
    input(WarpMaxIDARM, kInt1, Stages::all(), {}),
    input(WarpsPerSMNV, kInt1, Stages::all(), {}),
    input(SMCountNV, kInt1, Stages::all(), {}),
    input(WarpIDNV, kInt1, Stages::all(), {}),
    input(SMIDNV, kInt1, Stages::all(), {}),
    input(WorkgroupSize, kInt3, stages::kWorkgroupShaders,
          {WorkgroupSize_WorkgroupSize_04425, {}, WorkgroupSize_WorkgroupSize_04427})
        .not_in_blocks(),
};

// For the core built-ins, the row plus one.
constexpr auto kDirectRows = [] {
  std::array<uint8_t, grammar::kDirectValues> direct{};
  uint8_t number = 0;
  for (const Row& row : kRows) {
    ++number;
    if (raw(row.builtin) < direct.size()) direct[raw(row.builtin)] = number;
  }
  return direct;
}();

}  // namespace

const BuiltInRow* find_builtin_row(BuiltIn builtin) {
  if (raw(builtin) < kDirectRows.size()) {
    const uint8_t number = kDirectRows[raw(builtin)];
    return number == 0 ? nullptr : &kRows[number - 1];
  }
  for (const Row& row : kRows) {
    if (row.builtin == builtin) return &row;
  }
  return nullptr;
}

}  // namespace spvet
