#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 0) const uint kBins = 64;
layout(constant_id = 1) const bool kMirror = false;
layout(binding = 0, rgba8) uniform readonly image2D picture;
layout(binding = 1, r32f) uniform writeonly image2D brightness;
layout(binding = 2) buffer Totals { uint bins[]; };
shared uint counts[kBins];

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  ivec2 size = imageSize(picture);
  if (kMirror) at.x = size.x - 1 - at.x;
  float level = length(imageLoad(picture, at).rgb);
  if (all(lessThan(at, size))) atomicAdd(counts[min(uint(level * kBins), kBins - 1)], 1);
  barrier();
  float mean = subgroupAdd(level) / subgroupBallotBitCount(subgroupBallot(true));
  imageStore(brightness, at, vec4(mean));
  atomicMax(bins[gl_LocalInvocationIndex % kBins], counts[gl_LocalInvocationIndex]);
}
