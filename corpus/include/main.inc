; Opens %main and its first block.
%main = OpFunction %void None %fn_void
%entry = OpLabel
