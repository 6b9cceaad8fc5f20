// Shapes made of many entry points that share variables.
#include "bench/shapes/append.h"
#include "bench/shapes/shapes.h"

namespace spvet::bench {
namespace {

// Debug information leads to a variable that no entry point lists, from a function that none calls.
void indirect_uses(Source& source, uint32_t size) {
  source.capabilities += R"(%notes = OpExtInstImport "NonSemantic.Notes")";
  repeat(source.entry_points, size, R"(OpEntryPoint GLCompute %main "e{0}")");
  source.globals += R"(%ptr = OpTypePointer Private %uint %unlisted = OpVariable %ptr Private
      %inner = OpExtInst %void %notes 1 %unlisted %outer = OpExtInst %void %notes 1 %inner )";
  repeat(source.globals, 4 * size, "%c{0} = OpConstant %uint {0}");
  source.functions += R"(%unused = OpFunction %void None %fn %start = OpLabel
      %note = OpExtInst %void %notes 1 %outer OpReturn OpFunctionEnd)";
}

// Every entry point captures one block with gaps between its members, and a long list of names.
void captured_outputs(Source& source, uint32_t size) {
  constexpr uint32_t kMembers = 64;
  source.capabilities += "OpCapability TransformFeedback";
  repeat(source.entry_points, size, R"(OpEntryPoint Vertex %vertex "e{0}" %out)");
  source.modes += "OpExecutionMode %vertex Xfb";
  repeat(source.annotations, size, R"(OpDecorateString %out UserSemantic "s")");
  source.annotations += R"(OpDecorate %block Block OpDecorate %out Location 0
      OpDecorate %out XfbBuffer 0 OpDecorate %out XfbStride 1024 )";
  repeat(source.annotations, kMembers, "OpMemberDecorate %block {0} Offset {2}");
  source.globals += "%block = OpTypeStruct ";
  repeat(source.globals, kMembers, "%float");
  source.globals += "%ptr = OpTypePointer Output %block %out = OpVariable %ptr Output";
  source.functions += "%vertex = OpFunction %void None %fn %start = OpLabel OpReturn OpFunctionEnd";
}

constexpr Shape kInterfaceShapes[] = {
    {"indirect_uses", 2000, indirect_uses},
    {"captured_outputs", 2000, captured_outputs, strict_shape_options},
};

}  // namespace

std::span<const Shape> interface_shapes() { return kInterfaceShapes; }

}  // namespace spvet::bench
