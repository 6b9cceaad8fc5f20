#version 460
// A matrix of 4-bit weights times a vector, with small types in storage only.
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint kBlocksPerRow = 128;

struct Block {
  float16_t scale;
  uint8_t nibbles[16];
};

layout(binding = 0) readonly buffer Weights { Block blocks[]; };
layout(binding = 1) readonly buffer Inputs { f16vec2 inputs[]; };
layout(binding = 2) writeonly buffer Outputs { float16_t outputs[]; };

void main() {
  float sum = 0.0;
  for (uint block = gl_LocalInvocationID.x; block < kBlocksPerRow; block += gl_WorkGroupSize.x) {
    const uint index = gl_WorkGroupID.x * kBlocksPerRow + block;
    const float scale = float(blocks[index].scale);
    [[unroll]] for (uint i = 0; i < 8; ++i) {
      const uint pair = uint(blocks[index].nibbles[i]);
      const vec2 weights = vec2(pair & 15, pair >> 4) - 8.0;
      sum = fma(dot(weights, vec2(inputs[block * 8 + i])), scale, sum);
    }
  }
  sum = subgroupAdd(sum);
  if (subgroupElect()) outputs[gl_WorkGroupID.x] = float16_t(sum);
}
