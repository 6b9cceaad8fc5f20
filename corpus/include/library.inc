; A shader module without entry points, up to its debug names.
OpCapability Shader
OpCapability Linkage
OpMemoryModel Logical GLSL450
