#version 450
#extension GL_EXT_scalar_block_layout : require

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

layout(binding = 0, scalar) uniform Light {
  vec3 position;
  vec3 tint;
} light;

void main() {
  color = vec4(light.tint / distance(vec3(uv, 0.0), light.position), 1.0);
}
