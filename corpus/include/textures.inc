; After `types`: image types, and coordinates for them.
%v3int = OpTypeVector %int 3
%v4int = OpTypeVector %int 4
%v3int_0 = OpConstantNull %v3int
%sampler = OpTypeSampler
%tex2d = OpTypeImage %float 2D 0 0 0 1 Unknown
%tex3d = OpTypeImage %float 3D 0 0 0 1 Unknown
%cube = OpTypeImage %float Cube 0 0 0 1 Unknown
%layers = OpTypeImage %float 2D 0 1 0 1 Unknown
%multi = OpTypeImage %float 2D 0 0 1 1 Unknown
%storage = OpTypeImage %float 2D 0 0 0 2 R32f
%counters = OpTypeImage %uint 2D 0 0 0 2 R32ui
%s_tex2d = OpTypeSampledImage %tex2d
%s_tex3d = OpTypeSampledImage %tex3d
%s_cube = OpTypeSampledImage %cube
%s_layers = OpTypeSampledImage %layers
%s_multi = OpTypeSampledImage %multi
%fn_images = OpTypeFunction %void %sampler %tex2d %cube %multi %storage %counters %s_tex2d %s_tex3d %s_cube %s_layers %s_multi
