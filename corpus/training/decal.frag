#version 450
layout(binding = 0) uniform sampler2DArray decals;
layout(binding = 1) uniform samplerCube sky;
layout(binding = 2) uniform usampler2D stencil;
layout(location = 0) in Surface { vec3 normal; vec2 uv; flat int kind; } surface;
layout(location = 0) out vec4 colour;

void main() {
  if (texelFetch(stencil, ivec2(gl_FragCoord.xy), 0).r == 0u) discard;
  vec2 slope = fwidth(surface.uv);
  switch (surface.kind) {
    case 0: colour = texture(sky, reflect(vec3(0, 0, 1), surface.normal)); break;
    case 1: colour = textureGather(decals, vec3(surface.uv, 0), 1); break;
    default: colour = textureGrad(decals, vec3(surface.uv, surface.kind), slope, slope.yx);
  }
  if (!gl_FrontFacing || isnan(colour.a) || colour.a <= 0.0) colour = vec4(0);
}
