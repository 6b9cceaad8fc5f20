"""Small profiles and shaders for the tests of devices and specialization."""

import json

STRUCTURES = {
    "scalarBlockLayout": "VkPhysicalDeviceScalarBlockLayoutFeatures",
    "uniformBufferStandardLayout": "VkPhysicalDeviceUniformBufferStandardLayoutFeatures",
    "maintenance4": "VkPhysicalDeviceMaintenance4Features",
    "maintenance8": "VkPhysicalDeviceMaintenance8FeaturesKHR",
    "maintenance9": "VkPhysicalDeviceMaintenance9FeaturesKHR",
}
# A vector at an offset that only scalar layout allows.
SCALAR_BLOCK = {
    "notes": """OpDecorate %block Block OpDecorate %buffer DescriptorSet 0
OpDecorate %buffer Binding 0 OpMemberDecorate %block 0 Offset 8""",
    "types": """%vec3 = OpTypeVector %float 3 %block = OpTypeStruct %vec3
%pointer = OpTypePointer Uniform %block %buffer = OpVariable %pointer Uniform""",
}


def profile(name, minor, *offered, **limits):
    features = {}
    for feature in (one for one in offered if not one.startswith("VK_")):
        features.setdefault(STRUCTURES.get(feature, "VkPhysicalDeviceFeatures"), {})[feature] = True
    block = {
        "extensions": {one: 1 for one in offered if one.startswith("VK_")},
        "features": features,
        "properties": {"VkPhysicalDeviceProperties": {"limits": limits}},
    }
    entry = {"api-version": f"1.{minor}.0", "capabilities": ["all"]}
    return json.dumps({"capabilities": {"all": block}, "profiles": {name: entry}})


def shader(capabilities="", notes="", types="", body="", size="LocalSize 1 1 1"):
    mode = "OpExecutionModeId" if size.startswith("LocalSizeId") else "OpExecutionMode"
    return f"""OpCapability Shader
{capabilities}
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
{mode} %main {size}
{notes}
%void = OpTypeVoid %fn = OpTypeFunction %void %bool = OpTypeBool
%uint = OpTypeInt 32 0 %int = OpTypeInt 32 1 %float = OpTypeFloat 32
%one = OpConstant %uint 1 %two = OpConstant %uint 2 %three = OpConstant %uint 3
{types}
%main = OpFunction %void None %fn %entry = OpLabel
{body}
OpReturn OpFunctionEnd
"""
