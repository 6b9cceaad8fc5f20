#version 450
layout(binding = 0) uniform Camera { mat4 view_projection; };
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 0) out vec3 out_normal;
layout(location = 1) out vec2 out_uv;

void main() {
  gl_Position = view_projection * vec4(position, 1);
  out_normal = normal;
  out_uv = uv;
}
