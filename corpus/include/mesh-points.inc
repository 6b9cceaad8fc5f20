; A mesh shader %main with one output array %points, up to its functions.
OpCapability MeshShadingEXT
OpExtension "SPV_EXT_mesh_shader"
OpMemoryModel Logical GLSL450
OpEntryPoint MeshEXT %main "main" %points
OpExecutionMode %main LocalSize 1 1 1
OpExecutionMode %main OutputVertices 3
OpExecutionMode %main OutputPrimitivesEXT 2
OpExecutionMode %main OutputPoints
OpDecorate %points BuiltIn PrimitivePointIndicesEXT
%void = OpTypeVoid
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%fn_void = OpTypeFunction %void
%true = OpConstantTrue %bool
%uint_0 = OpConstant %uint 0
%uint_2 = OpConstant %uint 2
%uint_3 = OpConstant %uint 3
%indices = OpTypeArray %uint %uint_2
%indices_pointer = OpTypePointer Output %indices
%index_pointer = OpTypePointer Output %uint
%points = OpVariable %indices_pointer Output
