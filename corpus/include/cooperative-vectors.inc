; A compute shader %main with cooperative vectors, into its first block. It has the vectors %halves,
; %floats and %ints, and the arrays %stored in a buffer and %shared.
OpCapability Shader
OpCapability Float16
OpCapability VulkanMemoryModel
OpCapability CooperativeVectorNV
OpCapability CooperativeVectorTrainingNV
OpExtension "SPV_NV_cooperative_vector"
OpMemoryModel Logical Vulkan
OpEntryPoint GLCompute %main "main" %buffer %shared
OpExecutionMode %main LocalSize 1 1 1
OpDecorate %numbers ArrayStride 4
OpDecorate %block Block
OpMemberDecorate %block 0 Offset 0
OpDecorate %buffer DescriptorSet 0
OpDecorate %buffer Binding 0
%void = OpTypeVoid
%bool = OpTypeBool
%uint = OpTypeInt 32 0
%half = OpTypeFloat 16
%float = OpTypeFloat 32
%fn_void = OpTypeFunction %void
%true = OpConstantTrue %bool
%false = OpConstantFalse %bool
%uint_0 = OpConstant %uint 0
%uint_4 = OpConstant %uint 4
%as_f16 = OpConstant %uint 0
%as_f32 = OpConstant %uint 1
%as_i8 = OpConstant %uint 3
%as_e4m3 = OpConstant %uint 1000491002
%row_major = OpConstant %uint 0
%for_inference = OpConstant %uint 2
%for_training = OpConstant %uint 3
%half_vector = OpTypeVectorIdEXT %half %uint_4
%float_vector = OpTypeVectorIdEXT %float %uint_4
%int_vector = OpTypeVectorIdEXT %uint %uint_4
%halves = OpConstantNull %half_vector
%floats = OpConstantNull %float_vector
%ints = OpConstantNull %int_vector
%numbers = OpTypeRuntimeArray %float
%block = OpTypeStruct %numbers
%to_block = OpTypePointer StorageBuffer %block
%to_numbers = OpTypePointer StorageBuffer %numbers
%buffer = OpVariable %to_block StorageBuffer
%four = OpTypeArray %float %uint_4
%to_four = OpTypePointer Workgroup %four
%shared = OpVariable %to_four Workgroup
%main = OpFunction %void None %fn_void
%entry = OpLabel
%stored = OpAccessChain %to_numbers %buffer %uint_0
