#version 450
layout(local_size_x = 1) in;
layout(binding = 0, std430) readonly buffer Source { uvec4 header; float items[]; } source;
layout(binding = 1, std430) writeonly buffer Target { float items[]; } target;

void main() {
  uint index = gl_GlobalInvocationID.x;
  if (index >= uint(source.items.length())) return;
  target.items[index] = abs(source.items[index + source.header.y]);
}
