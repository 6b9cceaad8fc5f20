; After `textures`: opens a function that is given an image of each kind.
%use_images = OpFunction %void None %fn_images
%smp = OpFunctionParameter %sampler
%i_2d = OpFunctionParameter %tex2d
%i_cube = OpFunctionParameter %cube
%i_multi = OpFunctionParameter %multi
%i_storage = OpFunctionParameter %storage
%i_counters = OpFunctionParameter %counters
%t_2d = OpFunctionParameter %s_tex2d
%t_3d = OpFunctionParameter %s_tex3d
%t_cube = OpFunctionParameter %s_cube
%t_layers = OpFunctionParameter %s_layers
%t_multi = OpFunctionParameter %s_multi
%use_entry = OpLabel
