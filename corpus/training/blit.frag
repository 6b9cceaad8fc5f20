#version 450
layout(binding = 0) uniform texture2D source;
layout(binding = 1) uniform sampler nearest;
layout(push_constant) uniform Blit { float level; float gain; } blit;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() { colour = textureLod(sampler2D(source, nearest), uv, blit.level) * blit.gain; }
