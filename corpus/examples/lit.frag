#version 450
layout(binding = 1) uniform sampler2D albedo;
layout(binding = 2) uniform Light { vec3 direction; float ambient; };
layout(location = 0) in vec3 normal;
layout(location = 1) in vec2 uv;
layout(location = 0) out vec4 colour;

float lambert(vec3 n) { return max(dot(normalize(n), -direction), 0) + ambient; }

void main() {
  vec4 texel = texture(albedo, uv);
  if (texel.a < 0.5) discard;
  colour = vec4(texel.rgb * lambert(normal), 1);
}
