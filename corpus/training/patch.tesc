#version 450
layout(vertices = 3) out;
layout(location = 0) in vec2 uv[];
layout(location = 0) out vec2 corner_uv[3];

void main() {
  if (gl_InvocationID == 0) gl_TessLevelInner[0] = gl_TessLevelOuter[0] = 4.0;
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  corner_uv[gl_InvocationID] = uv[gl_InvocationID];
}
