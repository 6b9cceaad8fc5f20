#version 450
struct Light { vec3 position; float range; vec3 colour; int kind; mat4 shadow; };
layout(set = 0, binding = 1) uniform Lights { Light lights[8]; vec3 eye; int count; };
layout(set = 0, binding = 2) uniform sampler2DShadow shadows;
layout(set = 0, binding = 3) uniform samplerCube sky;
layout(set = 2, binding = 0) uniform texture2D maps[4];
layout(set = 2, binding = 1) uniform sampler linear;
layout(push_constant) uniform Material { vec4 base; float roughness; float metal; uint flags; } m;
layout(location = 0) in vec3 world;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 4) flat in int material;
layout(location = 0) out vec4 colour;
layout(location = 1) out vec2 velocity;

float distribution(float cosine, float roughness) {
  float a = roughness * roughness;
  float d = cosine * cosine * (a * a - 1) + 1;
  return a * a / (3.14159 * d * d);
}

vec3 fresnel(float cosine, vec3 f0) { return f0 + (1 - f0) * pow(clamp(1 - cosine, 0, 1), 5); }

float visibility(mat4 shadow) {
  vec4 p = shadow * vec4(world, 1);
  p.xyz /= p.w;
  return p.z > 1 || p.z < 0 ? 1 : texture(shadows, vec3(p.xy * 0.5 + 0.5, p.z));
}

void main() {
  vec4 albedo = m.base * texture(sampler2D(maps[0], linear), uv);
  if ((m.flags & 1u) != 0 && albedo.a < 0.5) discard;
  vec3 bump = texture(sampler2D(maps[1], linear), uv, -0.5).xyz * 2 - 1;
  vec3 n = normalize(normal + cross(dFdx(world), dFdy(world)) * bump.z);
  vec3 v = normalize(eye - world);
  vec3 f0 = mix(vec3(0.04), albedo.rgb, m.metal);
  vec3 sum = textureLod(sky, reflect(-v, n), m.roughness * 8).rgb * f0;
  for (int i = 0; i < count; ++i) {
    vec3 l = lights[i].position - world;
    float fade = 1;
    switch (lights[i].kind) {
      case 0: l = -lights[i].position; break;
      case 1: fade = visibility(lights[i].shadow);
      default: fade *= max(1 - length(l) / lights[i].range, 0);
    }
    if (fade <= 0) continue;
    l = normalize(l);
    vec3 h = normalize(l + v);
    vec3 specular = fresnel(dot(h, v), f0) * distribution(max(dot(n, h), 0), m.roughness);
    sum += (albedo.rgb + specular) * lights[i].colour * fade * max(dot(n, l), 0);
  }
  sum += texelFetch(sampler2D(maps[2], linear), ivec2(gl_FragCoord.xy) % 64 + material, 0).rgb;
  colour = vec4(sqrt(sum / (sum + 1)), albedo.a);
  velocity = gl_FrontFacing ? uv.yx : -uv;
}
