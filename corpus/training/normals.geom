#version 450
layout(triangles) in;
layout(line_strip, max_vertices = 6) out;
layout(binding = 0) uniform Camera { mat4 projection; mat4 model; };
layout(location = 0) in vec3 normal[];
layout(location = 0) out vec3 tint;

void main() {
  for (int corner = 0; corner < 6; ++corner) {
    vec3 position = gl_in[corner / 2].gl_Position.xyz + normal[corner / 2] * float(corner & 1);
    gl_Position = projection * model * vec4(position, 1);
    tint = normal[corner / 2];
    EmitVertex();
    if ((corner & 1) != 0) EndPrimitive();
  }
}
