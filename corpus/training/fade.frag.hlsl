Texture2D picture : register(t1);
SamplerState linear_clamp : register(s2);
cbuffer Fade : register(b0) { float4 target; float amount; };

float4 main(float4 position : SV_Position, float2 uv : TEXCOORD0) : SV_Target {
  return lerp(picture.Sample(linear_clamp, uv), target, saturate(amount));
}
