#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_KHR_shader_subgroup_arithmetic : require

layout(local_size_x = 32) in;

struct Sample {
  float16_t weight;
  uint kind;
};
layout(buffer_reference) buffer Samples { Sample at[]; };
layout(push_constant) uniform Job { Samples samples; };
layout(binding = 0) buffer Totals { uint totals[]; };

void main() {
  uint index = gl_GlobalInvocationID.x;
  uint amount = 0;
  switch (samples.at[index].kind) {
    case 0: amount = 1; break;
    case 1: amount = uint(float(samples.at[index].weight)); break;
    default: return;
  }
  atomicAdd(totals[index % totals.length()], subgroupAdd(amount));
}
