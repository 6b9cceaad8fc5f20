#version 460
// Searches a tree through buffer addresses, and shades with descriptors that its leaves choose.
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

layout(local_size_x = 64) in;

struct Bounds {
  vec4 corners[2];
};

struct Leaf {
  Bounds bounds;
  uint textures[2][2];
};

layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node {
  Node children[2];
  Leaf leaf;
  uint visits;
};
layout(buffer_reference, std430) buffer Points { vec4 at[]; };

layout(push_constant) uniform Roots { Node root; Points points; } roots;
layout(binding = 0) uniform sampler2D textures[];

void main() {
  const vec4 point = roots.points.at[gl_GlobalInvocationID.x];
  Node node = roots.root;
  while (uint64_t(node.children[0]) != 0) {
    atomicAdd(node.visits, 1);
    const Bounds bounds = node.leaf.bounds;
    node = node.children[all(lessThan(point, bounds.corners[1])) ? 0 : 1];
  }
  roots.points.at[gl_GlobalInvocationID.x] =
      textureLod(textures[nonuniformEXT(node.leaf.textures[0][1])], point.xy, 0.0);
}
