#version 310 es
precision mediump float;
layout(binding = 0) uniform Globals { vec4 tint; vec4 fog; highp vec4 matrix[4]; float cutoff; };
layout(binding = 1) uniform sampler2D atlas;
layout(location = 0) in highp vec4 uv;
layout(location = 1) in vec3 light;
layout(location = 0) out vec4 colour;
vec4 r0;
vec3 r1;
highp vec4 r2;
bool b0;

void main() {
  r2 = uv.yyyy * matrix[1];
  r2 = matrix[0] * uv.xxxx + r2;
  r2.xy = r2.xy / r2.ww;
  r0 = texture(atlas, r2.xy);
  r1 = r0.xyz * tint.xyz + (-fog.xyz);
  r1.x = dot(r1, light);
  r1.x = clamp(r1.x, 0.0, 1.0);
  b0 = r0.w < cutoff;
  r0.xyz = r1.xxx * r1 + fog.zyx;
  r0.w = b0 ? 0.0 : r0.w * inversesqrt(r1.y);
  colour.xyz = r0.xyz * r0.www;
  colour.w = r0.w;
}
