// Shapes made of control flow.
#include "bench/shapes/append.h"
#include "bench/shapes/shapes.h"

namespace spvet::bench {
namespace {

void sequential_selections(Source& source, uint32_t size) {
  repeat(source.body, size,
         "OpSelectionMerge %m{0} None OpBranchConditional %true %t{0} %m{0} %t{0} = OpLabel "
         "OpBranch %m{0} %m{0} = OpLabel");
}

void nested_selections(Source& source, uint32_t size) {
  repeat(source.body, size,
         "OpSelectionMerge %m{0} None OpBranchConditional %true %t{0} %m{0} %t{0} = OpLabel");
  repeat_down(source.body, size, "OpBranch %m{0} %m{0} = OpLabel");
}

constexpr std::string_view kLoopStart =
    "OpBranch %h{0} %h{0} = OpLabel OpLoopMerge %m{0} %c{0} None "
    "OpBranchConditional %true %b{0} %m{0} %b{0} = OpLabel ";
constexpr std::string_view kLoopEnd =
    "OpBranch %c{0} %c{0} = OpLabel OpBranch %l{0} %l{0} = OpLabel OpBranch %h{0} %m{0} = OpLabel";

void sequential_loops(Source& source, uint32_t size) {
  repeat(source.body, size, std::string(kLoopStart).append(kLoopEnd));
}

void nested_loops(Source& source, uint32_t size) {
  repeat(source.body, size, kLoopStart);
  repeat_down(source.body, size, kLoopEnd);
}

void loop_with_exits(Source& source, uint32_t size) {
  repeat(source.body, 1, kLoopStart);
  repeat(source.body, size, "OpBranchConditional %true %m0 %next{0} %next{0} = OpLabel");
  repeat(source.body, 1, kLoopEnd);
}

void open_switch(Source& source, uint32_t size) {
  source.body += "OpSelectionMerge %merge None OpSwitch %one %merge ";
  repeat(source.body, size, "{0} %case{0}");
}

void wide_switch(Source& source, uint32_t size) {
  open_switch(source, size);
  repeat(source.body, size, "%case{0} = OpLabel OpBranch %merge");
  source.body += "%merge = OpLabel\n";
}

void wide_phi(Source& source, uint32_t size) {
  wide_switch(source, size);
  for (uint32_t phi = 0; phi < 8; ++phi) {
    append(source.body, "%phi{} = OpPhi %uint %zero %entry", phi);
    repeat(source.body, size, "%one %case{0}");
  }
}

void fall_through(Source& source, uint32_t size) {
  open_switch(source, size);
  repeat(source.body, size - 1, "%case{0} = OpLabel OpBranch %case{1}");
  append(source.body, "%case{} = OpLabel OpBranch %merge %merge = OpLabel", size - 1);
}

void nested_switches(Source& source, uint32_t size) {
  repeat(source.body, size,
         "OpSelectionMerge %m{0} None OpSwitch %one %m{0} 1 %case{0} %case{0} = OpLabel");
  repeat_down(source.body, size, "OpBranch %m{0} %m{0} = OpLabel");
}

constexpr Shape kFlowShapes[] = {
    {"sequential_selections", 2000, sequential_selections},
    {"nested_selections", 1000, nested_selections},
    {"sequential_loops", 1000, sequential_loops},
    {"nested_loops", 1000, nested_loops},
    {"loop_with_exits", 3000, loop_with_exits},
    {"wide_switch", 1600, wide_switch},
    {"wide_phi", 1600, wide_phi},
    {"fall_through", 1600, fall_through},
    {"nested_switches", 1000, nested_switches},
};

}  // namespace

std::span<const Shape> flow_shapes() { return kFlowShapes; }

}  // namespace spvet::bench
