#version 450
layout(local_size_x = 16, local_size_y = 16) in;
layout(binding = 0) buffer Pixels { vec4 pixels[]; };

shared vec4 tile[48][64];

void main() {
  uvec2 at = gl_LocalInvocationID.xy;
  tile[at.y][at.x] = pixels[gl_GlobalInvocationID.x];
  barrier();
  pixels[gl_GlobalInvocationID.x] = tile[at.x][at.y];
}
