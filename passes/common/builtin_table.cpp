#include "passes/common/builtin_table.h"

#include <array>

namespace spvet {
namespace {

using enum BuiltIn;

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

// 0 where there is none.
struct Vuids {
  uint16_t stage;
  uint16_t storage;
  uint16_t type;
};

struct Row : BuiltInRow {
  constexpr Row no_input(Stages in, uint16_t vuid) const {
    Row row = *this;
    row.as_input = {in, Vuid{vuid}};
    return row;
  }
  constexpr Row no_output(Stages in, uint16_t vuid) const {
    Row row = *this;
    row.as_output = {in, Vuid{vuid}};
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
           .stage_vuid = Vuid{vuids.stage},
           .storage_vuid = Vuid{vuids.storage},
           .type_vuid = Vuid{vuids.type}}};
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
    varying(Position, kFloat4, kPreRasterization, {4318, 4320, 4321})
        .no_input(kVertex | stages::kMesh, 4319)
        .per_vertex(),
    varying(PointSize, kFloat1, kPreRasterization, {4314, 4316, 4317})
        .no_input(kVertex, 4315)
        .per_vertex(),
    varying(ClipDistance, kFloats, kPreRasterization | kFragment, {4187, 4190, 4191})
        .no_input(kVertex | stages::kMesh, 4188)
        .no_output(kFragment, 4189)
        .per_vertex(),
    varying(CullDistance, kFloats, kPreRasterization | kFragment, {4196, 4199, 4200})
        .no_input(kVertex | stages::kMesh, 4197)
        .no_output(kFragment, 4198)
        .per_vertex(),
    varying(PrimitiveId, kInt1, (kPreRasterization - kVertex) | kFragment | kHitGroup,
            {4330, 0, 4337})
        .no_output(stages::kTessellation | kFragment | kHitGroup, 4334)
        .per_primitive(Stages::all()),
    varying(Layer, kInt1, kLayered | kFragment, {4272, 0, 4276})
        .no_input(kLayered, 4274)
        .no_output(kFragment, 4275)
        .per_primitive(Stages::all()),
    varying(ViewportIndex, kInt1, kLayered | kFragment, {4404, 0, 4408})
        .no_input(kLayered, 4406)
        .no_output(kFragment, 4407)
        .per_primitive(Stages::all()),
    output(PrimitiveShadingRateKHR, kInt1, kVertex | kGeometry | stages::kMesh, {4484, 4485, 4486})
        .per_primitive({}),
    output(CullPrimitiveEXT, kBool1, kMeshExt, {7034, 7035, 0}).per_primitive({}),
    varying(TessLevelOuter, kFourFloats, stages::kTessellation, {4390, 0, 4393})
        .no_input(kControl, 4391)
        .no_output(kEvaluation, 4392),
    varying(TessLevelInner, kTwoFloats, stages::kTessellation, {4394, 0, 4397})
        .no_input(kControl, 4395)
        .no_output(kEvaluation, 4396),
    input(InvocationId, kInt1, kControl | kGeometry, {4257, 4258, 4259}),
    input(TessCoord, kFloat3, kEvaluation, {4387, 4388, 4389}),
    input(PatchVertices, kInt1, stages::kTessellation, {4308, 4309, 4310}),
    input(VertexIndex, kInt1, kVertex, {4398, 4399, 4400}),
    input(InstanceIndex, kInt1, kVertex, {4263, 4264, 4265}),
    input(BaseVertex, kInt1, kVertex, {4184, 4185, 4186}),
    input(BaseInstance, kInt1, kVertex, {4181, 4182, 4183}),
    input(DrawIndex, kInt1, kVertex | stages::kTask | stages::kMesh, {4207, 4208, 4209}),
    input(ViewIndex, kInt1, Stages::all() - kCompute, {4401, 4402, 4403}),
    input(FragCoord, kFloat4, kFragment, {4210, 4211, 4212}),
    input(PointCoord, kFloat2, kFragment, {4311, 4312, 4313}),
    input(FrontFacing, kBool1, kFragment, {4229, 4230, 4231}),
    input(SampleId, kInt1, kFragment, {4354, 4355, 4356}),
    input(SamplePosition, kFloat2, kFragment, {4360, 4361, 4362}),
    input(HelperInvocation, kBool1, kFragment, {4239, 4240, 4241}),
    input(FullyCoveredEXT, kBool1, kFragment, {4232, 4233, 4234}),
    input(BaryCoordKHR, kFloat3, kFragment, {4154, 4155, 4156}),
    input(BaryCoordNoPerspKHR, kFloat3, kFragment, {4160, 4161, 4162}),
    input(FragSizeEXT, kInt2, kFragment, {4220, 4221, 4222}),
    input(FragInvocationCountEXT, kInt1, kFragment, {4217, 4218, 4219}),
    input(ShadingRateKHR, kInt1, kFragment, {4490, 4491, 4492}),
    varying(SampleMask, kInts, kFragment, {4357, 4358, 4359}),
    output(FragDepth, kFloat1, kFragment, {4213, 4214, 4215}),
    output(FragStencilRefEXT, kAnyInt, kFragment, {4223, 4224, 4225}),
    input(NumWorkgroups, kInt3, stages::kWorkgroupShaders, {4296, 4297, 4298}),
    input(WorkgroupId, kInt3, stages::kWorkgroupShaders, {4422, 4423, 4424}),
    input(LocalInvocationId, kInt3, stages::kWorkgroupShaders, {4281, 4282, 4283}),
    input(GlobalInvocationId, kInt3, stages::kWorkgroupShaders, {4236, 4237, 4238}),
    input(LocalInvocationIndex, kInt1, stages::kWorkgroupShaders, {4284, 4285, 4286}),
    input(NumSubgroups, kInt1, stages::kWorkgroupShaders, {4293, 4294, 4295}).not_in_blocks(),
    input(SubgroupId, kInt1, stages::kWorkgroupShaders, {4367, 4368, 4369}).not_in_blocks(),
    output(PrimitivePointIndicesEXT, kInts, kMeshExt, {7041, 7043, 7044}),
    output(PrimitiveLineIndicesEXT, kInt2s, kMeshExt, {7047, 7049, 7050}),
    output(PrimitiveTriangleIndicesEXT, kInt3s, kMeshExt, {7053, 7055, 7056}),
    input(LaunchIdKHR, kInt3, stages::kRayTracing, {4266, 4267, 4268}),
    input(LaunchSizeKHR, kInt3, stages::kRayTracing, {4269, 4270, 4271}),
    input(WorldRayOriginKHR, kFloat3, kTraced, {4431, 4432, 4433}),
    input(WorldRayDirectionKHR, kFloat3, kTraced, {4428, 4429, 4430}),
    input(RayTminKHR, kFloat1, kTraced, {4351, 4352, 4353}),
    input(RayTmaxKHR, kFloat1, kTraced, {4348, 4349, 4350}),
    input(IncomingRayFlagsKHR, kInt1, kTraced, {4248, 4249, 4250}),
    input(CullMaskKHR, kInt1, kTraced, {6735, 6736, 6737}),
    input(InstanceId, kInt1, kHitGroup, {4254, 4255, 4256}),
    input(ObjectRayOriginKHR, kFloat3, kHitGroup, {4302, 4303, 4304}),
    input(ObjectRayDirectionKHR, kFloat3, kHitGroup, {4299, 4300, 4301}),
    input(InstanceCustomIndexKHR, kInt1, kHitGroup, {4251, 4252, 4253}),
    input(ObjectToWorldKHR, kTransform, kHitGroup, {4305, 4306, 4307}),
    input(WorldToObjectKHR, kTransform, kHitGroup, {4434, 4435, 4436}),
    input(RayGeometryIndexKHR, kInt1, kHitGroup, {4345, 4346, 4347}),
    input(HitTNV, kFloat1, kHits, {4245, 4246, 4247}),
    input(HitKindKHR, kInt1, kHits, {4242, 4243, 4244}),
    input(HitTriangleVertexPositionsKHR, kTriangle, kHits, {8747, 8748, 8749}),
    input(SubgroupSize, kInt1, Stages::all(), {0, 4382, 4383}).not_in_blocks(),
    input(SubgroupLocalInvocationId, kInt1, Stages::all(), {0, 4380, 4381}).not_in_blocks(),
    input(SubgroupEqMask, kInt4, Stages::all(), {0, 4370, 4371}).not_in_blocks(),
    input(SubgroupGeMask, kInt4, Stages::all(), {0, 4372, 4373}).not_in_blocks(),
    input(SubgroupGtMask, kInt4, Stages::all(), {0, 4374, 4375}).not_in_blocks(),
    input(SubgroupLeMask, kInt4, Stages::all(), {0, 4376, 4377}).not_in_blocks(),
    input(SubgroupLtMask, kInt4, Stages::all(), {0, 4378, 4379}).not_in_blocks(),
    input(DeviceIndex, kInt1, Stages::all(), {0, 4205, 4206}),
    input(TileOffsetQCOM, kUnsigned2, Stages::all(), {0, 10627, 10628}),
    input(TileDimensionQCOM, kUnsigned3, Stages::all(), {0, 10630, 10631}),
    input(TileApronSizeQCOM, kUnsigned2, Stages::all(), {0, 10633, 10634}),
    input(CoreIDARM, kInt1, Stages::all(), {0, 0, 0}),
    input(CoreCountARM, kInt1, Stages::all(), {0, 0, 0}),
    input(CoreMaxIDARM, kInt1, Stages::all(), {0, 0, 0}),
    input(WarpIDARM, kInt1, Stages::all(), {0, 0, 0}),
    input(WarpMaxIDARM, kInt1, Stages::all(), {0, 0, 0}),
    input(WarpsPerSMNV, kInt1, Stages::all(), {0, 0, 0}),
    input(SMCountNV, kInt1, Stages::all(), {0, 0, 0}),
    input(WarpIDNV, kInt1, Stages::all(), {0, 0, 0}),
    input(SMIDNV, kInt1, Stages::all(), {0, 0, 0}),
    input(WorkgroupSize, kInt3, stages::kWorkgroupShaders, {4425, 0, 4427}).not_in_blocks(),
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
