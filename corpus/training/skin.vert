#version 450
struct Instance { mat4 model; vec4 tint; uint first_joint; };
layout(set = 0, binding = 0) uniform Camera { mat4 view; mat4 projection; vec3 eye; float time; } camera;
layout(set = 1, binding = 0, std430) readonly buffer Joints { mat4 joints[]; };
layout(set = 1, binding = 1, std430) readonly buffer Instances { Instance instances[]; };
layout(constant_id = 0) const bool kSkinned = true;
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in uvec4 indices;
layout(location = 4) in vec4 weights;
layout(location = 0) out Surface { vec3 world; vec3 normal; vec2 uv; vec4 tint; } surface;
layout(location = 4) flat out int material;

void main() {
  uint first = instances[gl_InstanceIndex].first_joint;
  mat4 model = instances[gl_InstanceIndex].model;
  if (kSkinned) {
    model = model * (weights.x * joints[first + indices.x] + weights.y * joints[first + indices.y]);
  }
  vec4 world = model * vec4(position + normal * sin(camera.time) * 0.01, 1);
  surface.world = world.xyz / world.w;
  surface.normal = normalize(transpose(inverse(mat3(model))) * normal);
  surface.uv = uv * 2 - 1;
  surface.tint = instances[gl_InstanceIndex].tint;
  material = gl_VertexIndex >> 10;
  gl_Position = camera.projection * camera.view * world;
}
