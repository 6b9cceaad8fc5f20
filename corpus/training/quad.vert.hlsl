struct Input { float3 position : POSITION; float2 uv : TEXCOORD0; uint id : SV_VertexID; };
struct Output { float4 position : SV_Position; float2 uv : TEXCOORD0; float3 colour : COLOR0; };
cbuffer Frame : register(b0) { float4x4 projection; float4x4 model; float4 palette[4]; };

Output main(Input input) {
  Output output = (Output)0;
  output.position = mul(projection, mul(model, float4(input.position, 1)));
  output.uv = input.uv;
  output.colour = palette[input.id & 3].rgb;
  return output;
}
