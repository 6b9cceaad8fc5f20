// Exact arithmetic under varied control flow. Compiled with `glslang -V` to mix.comp.spv, and with
// `glslc -O --target-env=vulkan1.2` to mix.comp.opt.spv.
#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint cells[]; };
shared uint neighbours[8];

struct Walk {
  uvec2 place;
  int steps;
};

uint scramble(uint x) {
  x = (x ^ (x >> 15)) * 0x2c1b3c6du;
  if ((x & 64u) == 0u) return x + 11u;
  return x ^ (x >> 12);
}

void advance(inout Walk walk, uint by) {
  switch (by % 5u) {
    case 0u:
      walk.place.x += by;  // falls through
    case 1u:
      walk.place = walk.place.yx;
      break;
    case 3u:
      return;
    default:
      walk.place -= uvec2(by, 3u);
  }
  walk.steps = -walk.steps + 1;
}

void main() {
  const uint index = gl_GlobalInvocationID.x;
  uint state = cells[index];
  uint history[4] = uint[](1u, 2u, 3u, 4u);
  Walk walk = Walk(uvec2(state, index), 0);
  uint previous = 0u;
  uint latest;  // undefined until the first round

  for (uint round = 0u; round < 9u; ++round) {
    if (round > 0u) previous += latest;
    latest = state;
    state = scramble(state + previous);
    if (state % 7u == 0u) continue;
    uint bits = state & 31u;
    do {
      history[bits & 3u] += bits * round;
      bits >>= 1;
    } while (bits != 0u && !(bits == 5u));
    advance(walk, state);
    if (round > 4u && walk.steps < 0) break;
  }

  neighbours[gl_LocalInvocationIndex] = state;
  barrier();
  const vec2 halves = vec2(walk.place & 255u) * 0.5;
  cells[index] = neighbours[(gl_LocalInvocationIndex + 1u) % 8u] + uint(halves.x + halves.y) +
                 walk.place.x * 3u + walk.place.y + uint(walk.steps) + previous +
                 (history[0] ^ history[1] * 5u ^ history[2] * 7u ^ history[3] * 9u);
}
