#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8) uniform readonly image2D source;
layout(binding = 1, rgba8) uniform writeonly image2D target;
layout(push_constant) uniform Settings { int radius; };

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  ivec2 size = imageSize(source);
  if (any(greaterThanEqual(pixel, size))) return;
  vec4 sum = vec4(0);
  for (int x = -radius; x <= radius; ++x) {
    sum += imageLoad(source, clamp(pixel + ivec2(x, 0), ivec2(0), size - 1));
  }
  imageStore(target, pixel, sum / float(2 * radius + 1));
}
