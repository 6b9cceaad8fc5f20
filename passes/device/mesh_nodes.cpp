// Mesh pipelines as nodes of an execution graph.
#include "passes/framework/devices.h"

#include "passes/device/mesh_nodes.rules.inc"

namespace spvet {
namespace {

constexpr Requirement kMeshEnqueue{&rule::device_feature_strict,
                                   vuid::VkGraphicsPipelineCreateInfo_shaderMeshEnqueue_10187,
                                   Test::any_of,
                                   "the capability ShaderEnqueueAMDX in a graphics pipeline",
                                   {Key::shaderMeshEnqueue_AMDX}};

}  // namespace

void find_mesh_node_needs(Checker& /*checker*/, EntryFacts& entry, Needs& needs) {
  needs.add(kMeshEnqueue, entry.inst());
}

}  // namespace spvet
