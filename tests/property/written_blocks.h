// A function as a list of blocks that name each other by position.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace spvet::test {

inline constexpr size_t kUnset = SIZE_MAX;

struct Written {
  std::vector<size_t> targets;
  size_t merge = kUnset;
  size_t continue_target = kUnset;
  bool is_switch = false;
};

inline std::string assembly_of(const std::vector<Written>& blocks) {
  std::string text = R"(OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
        %void = OpTypeVoid %bool = OpTypeBool %int = OpTypeInt 32 1 %c = OpUndef %bool
        %i = OpUndef %int %fn = OpTypeFunction %void %f = OpFunction %void None %fn )";
  const auto label = [](size_t node) { return " %b" + std::to_string(node) + " "; };
  for (size_t at = 0; at < blocks.size(); ++at) {
    const Written& block = blocks[at];
    text += "\n" + label(at) + "= OpLabel ";
    if (block.continue_target != kUnset) {
      text += "OpLoopMerge" + label(block.merge) + label(block.continue_target) + "None ";
    } else if (block.merge != kUnset) {
      text += "OpSelectionMerge" + label(block.merge) + "None ";
    }
    const char* const terminators[] = {"OpReturn", "OpBranch", "OpBranchConditional %c"};
    text += block.is_switch ? "OpSwitch %i" : terminators[block.targets.size()];
    for (size_t edge = 0; edge < block.targets.size(); ++edge) {
      if (block.is_switch && edge > 0) text += std::to_string(edge);
      text += label(block.targets[edge]);
    }
  }
  return text + " OpFunctionEnd";
}

}  // namespace spvet::test
