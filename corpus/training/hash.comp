#version 450
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 64) in;
layout(buffer_reference, std430) buffer Keys { uint keys[]; };
layout(binding = 0, std430) buffer Weights { float16_t weights[]; };
layout(push_constant) uniform Job { Keys list; int rounds; };

uint mix_bits(uint key) { return (key ^ key >> 15) * 2246822519u | bitfieldExtract(key, 3, 2); }

void main() {
  uint key = list.keys[gl_GlobalInvocationID.x];
  int left = rounds;
  while (left-- > 0 && key != 0u) key = mix_bits(key) - bitCount(key);
  weights[gl_GlobalInvocationID.x] = float16_t(uintBitsToFloat(key >> 9 | 0x3F800000u) - 1.0);
}
