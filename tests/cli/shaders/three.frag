#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float fade(float t) {
  return t * t;
}

void main() {
  float glow = fade(uv.x);
  if (glow > 0.5) {
    glow = glow + uv.y;
  }
  for (int step = 0; step < 3; ++step) glow = glow / 3.0;
  color = vec4(glow);
}
