// Shapes made of long decoration lists and of groups.
#include "bench/shapes/append.h"
#include "bench/shapes/shapes.h"

namespace spvet::bench {
namespace {

// UserSemantic may repeat, so it makes a list of any length.
void add_semantics(Source& source, uint32_t count, const std::string& annotation) {
  repeat(source.annotations, count, annotation + R"( UserSemantic "s")");
}

void decorated_texture(Source& source, uint32_t size) {
  source.capabilities += R"(OpCapability TextureSampleWeightedQCOM
      OpExtension "SPV_QCOM_image_processing")";
  source.interface += "%texture";
  source.annotations += R"(OpDecorate %weights WeightTextureQCOM
      OpDecorate %weights DescriptorSet 0 OpDecorate %weights Binding 0
      OpDecorate %texture DescriptorSet 0 OpDecorate %texture Binding 1 )";
  add_semantics(source, size, "OpDecorateString %texture");
  source.globals += R"(%image = OpTypeImage %float 2D 0 0 0 1 Unknown
      %sampled = OpTypeSampledImage %image %ptr = OpTypePointer UniformConstant %sampled
      %weights = OpVariable %ptr UniformConstant %texture = OpVariable %ptr UniformConstant
      %origin = OpConstantNull %vec4 %level = OpConstantNull %float)";
  source.body += "%loaded = OpLoad %sampled %texture\n";
  repeat(source.body, size, "%v{0} = OpImageSampleExplicitLod %vec4 %loaded %origin Lod %level");
}

void decorated_member(Source& source, uint32_t size) {
  source.capabilities += "OpCapability PhysicalStorageBufferAddresses";
  source.addressing = "PhysicalStorageBuffer64";
  add_semantics(source, size, "OpMemberDecorateString %block 0");
  source.annotations += R"(OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
      OpMemberDecorate %block 0 RowMajor OpMemberDecorate %block 0 MatrixStride 16)";
  source.globals += R"(%matrix = OpTypeMatrix %vec4 4 %block = OpTypeStruct %matrix
      %block_ptr = OpTypePointer PhysicalStorageBuffer %block
      %matrix_ptr = OpTypePointer PhysicalStorageBuffer %matrix
      %uvec2 = OpTypeVector %uint 2 %address = OpConstantNull %uvec2)";
  source.body += "%base = OpBitcast %block_ptr %address\n";
  repeat(source.body, size, "%p{0} = OpAccessChain %matrix_ptr %base %zero");
}

// A group for each value, and one for all of them.
void many_groups(Source& source, uint32_t size) {
  repeat(source.annotations, size,
         "OpDecorate %g{0} NoContraction %g{0} = OpDecorationGroup OpGroupDecorate %g{0} %v{0}");
  source.annotations += "OpDecorate %all RelaxedPrecision %all = OpDecorationGroup ";
  source.annotations += "OpGroupDecorate %all ";
  repeat(source.annotations, size, "%v{0}");
  repeat(source.body, size, "%v{0} = OpIAdd %uint %one %one");
}

// Three words apply many decorations, to a list that grows longer each time.
void repeated_group(Source& source, uint32_t size) {
  for (const char* kind : {"RelaxedPrecision", "NoContraction", "NoSignedWrap", "NoUnsignedWrap"}) {
    append(source.annotations, "OpDecorate %g {}", kind);
  }
  source.annotations += "%g = OpDecorationGroup\n";
  repeat(source.annotations, size, "OpGroupDecorate %g %sum");
  source.body += "%sum = OpIAdd %uint %one %one\n";
}

void repeated_workgroup_size(Source& source, uint32_t size) {
  source.annotations += "OpDecorate %g BuiltIn WorkgroupSize %g = OpDecorationGroup\n";
  repeat(source.annotations, size, "OpGroupDecorate %g %size");
  source.globals +=
      "%uvec3 = OpTypeVector %uint 3 %size = OpConstantComposite %uvec3 %one %one %one";
}

Options universal_options() {
  Options options = shape_options();
  options.target = *find_target("spv1.6");
  return options;
}

constexpr Shape kDecorationShapes[] = {
    {"decorated_texture", 4000, decorated_texture},
    {"decorated_member", 4000, decorated_member, strict_shape_options},
    {"many_groups", 4000, many_groups},
    {"repeated_group", 6000, repeated_group},
    {"repeated_workgroup_size", 4000, repeated_workgroup_size, universal_options},
};

}  // namespace

std::span<const Shape> decoration_shapes() { return kDecorationShapes; }

}  // namespace spvet::bench
