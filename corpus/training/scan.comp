#version 450
layout(local_size_x = 64) in;
layout(binding = 0, std430) readonly buffer Keys { uint keys[]; };
layout(binding = 1, std430) buffer Bins { uint total; int bias; float scale; uint bins[]; };
layout(binding = 2, r32ui) uniform writeonly uimage2D preview;
layout(binding = 3) uniform Pass { uint shift; uint count; uvec2 size; };
shared uint sums[64];

uint hash(uint x) {
  x = (x ^ x >> 16) * 0x7feb352du;
  return ~(x << 3 | x >> 29) + bitfieldExtract(x, 4, 8);
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  uint index = gl_WorkGroupID.x * 64 + lane;
  uint key = index < count ? keys[index] : 0;
  sums[lane] = hash(key) >> shift & 15;
  for (uint step = 1; step < 64; step <<= 1) {
    barrier();
    uint other = lane >= step ? sums[lane - step] : 0;
    barrier();
    sums[lane] += other;
  }
  if (lane == 63) atomicAdd(total, sums[lane]);
  if (index >= keys.length()) return;
  bins[index] = uint(int(float(sums[lane]) * scale) - bias) + floatBitsToUint(scale);
  imageStore(preview, ivec2(index % size.x, index / size.x), uvec4(key));
}
