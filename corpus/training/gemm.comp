#version 460
// A tiled product of half-precision matrices, sized by specialization.
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_basic : require

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint kRows = 64;
layout(constant_id = 2) const uint kColumns = 64;
layout(constant_id = 3) const uint kDepth = 32;
layout(constant_id = 4) const uint kTile = 16;
layout(constant_id = 5) const bool kHasBias = false;
const uint kPitch = kDepth + 8;

layout(binding = 0) readonly buffer Left { f16vec4 left[]; };
layout(binding = 1) readonly buffer Right { f16vec4 right[]; };
layout(binding = 2) readonly buffer Bias { float16_t bias[]; };
layout(binding = 3) writeonly buffer Product { float16_t product[]; };
layout(push_constant) uniform Sizes { uint rows, columns, depth; } sizes;

shared float16_t leftTile[kRows * kPitch];
shared float16_t rightTile[kColumns * kPitch];

#define Matrix(Scalar, use) coopmat<Scalar, gl_ScopeSubgroup, kTile, kTile, gl_MatrixUse##use>

void main() {
  Matrix(float, Accumulator) sums[4];
  [[unroll]] for (uint i = 0; i < 4; ++i) sums[i] = Matrix(float, Accumulator)(0.0);
  const uvec2 corner = gl_WorkGroupID.xy * uvec2(kRows, kColumns);
  for (uint k = 0; k < sizes.depth; k += kDepth) {
    [[unroll]] for (uint i = 0; i < 2; ++i) {
      const uint slot = gl_LocalInvocationID.x + i * gl_WorkGroupSize.x;
      const uint row = slot / (kDepth / 4), column = slot % (kDepth / 4) * 4;
      const f16vec4 a = corner.x + row < sizes.rows
                            ? left[((corner.x + row) * sizes.depth + k + column) / 4]
                            : f16vec4(0);
      const f16vec4 b = right[((corner.y + row) * sizes.depth + k + column) / 4];
      [[unroll]] for (uint c = 0; c < 4; ++c) {
        leftTile[row * kPitch + column + c] = a[c];
        rightTile[row * kPitch + column + c] = b[c];
      }
    }
    barrier();
    [[unroll]] for (uint i = 0; i < 4; ++i) {
      Matrix(float16_t, A) a;
      Matrix(float16_t, B) b;
      coopMatLoad(a, leftTile, gl_SubgroupID * kTile * kPitch, kPitch,
                  gl_CooperativeMatrixLayoutRowMajor);
      coopMatLoad(b, rightTile, i * kTile * kPitch, kPitch, gl_CooperativeMatrixLayoutColumnMajor);
      sums[i] = coopMatMulAdd(a, b, sums[i]);
    }
    barrier();
  }
  [[unroll]] for (uint i = 0; i < 4; ++i) {
    if (kHasBias) sums[i] += Matrix(float, Accumulator)(float(bias[corner.y / kTile + i]));
    coopMatStore(Matrix(float16_t, Accumulator)(sums[i]), product,
                 (corner.x + gl_SubgroupID * kTile) * sizes.columns + corner.y + i * kTile,
                 sizes.columns, gl_CooperativeMatrixLayoutRowMajor);
  }
}
