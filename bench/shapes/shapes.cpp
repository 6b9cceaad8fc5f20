#include "bench/shapes/shapes.h"

#include <stdexcept>

#include "bench/shapes/append.h"
#include "engine/text/assembler.h"

namespace spvet::bench {

std::vector<Shape> all_shapes() {
  std::vector<Shape> all;
  for (const std::span<const Shape> family :
       {type_shapes(), decoration_shapes(), interface_shapes(), code_shapes(), flow_shapes()}) {
    all.insert(all.end(), family.begin(), family.end());
  }
  return all;
}

Options shape_options() {
  // SPIRV-Tools keeps only 16 bits of the limit on members.
  constexpr uint32_t kLifted = 0xFFFF;
  return {.target = *find_target("vulkan1.3"),
          .limits = {.struct_members = kLifted,
                     .struct_depth = kLifted,
                     .control_flow_nesting_depth = kLifted}};
}

Options strict_shape_options() {
  static constexpr LevelOverride kStrict[] = {{.group = Group::strict}};
  Options options = shape_options();
  options.levels = kStrict;
  return options;
}

std::vector<uint32_t> generate(const Shape& shape, uint32_t size, bool faulty) {
  Source source;
  shape.generate(source, size);
  std::string text;
  append(text, R"(OpCapability Shader {}
      OpMemoryModel {} GLSL450
      OpEntryPoint GLCompute %main "main" {} {}
      OpExecutionMode %main LocalSize 1 1 1 {} {} {}
      %void = OpTypeVoid %bool = OpTypeBool %uint = OpTypeInt 32 0 %float = OpTypeFloat 32
      %vec4 = OpTypeVector %float 4 %fn = OpTypeFunction %void
      %true = OpConstantTrue %bool %zero = OpConstant %uint 0 %one = OpConstant %uint 1 {} {}
      %main = OpFunction %void None %fn %entry = OpLabel {}
      %last = OpIAdd %uint %one {} OpReturn OpFunctionEnd)",
         source.capabilities, source.addressing, source.interface, source.entry_points,
         source.modes, source.debug, source.annotations, source.globals, source.functions,
         source.body, faulty ? "%true" : "%one");
  text::Assembly assembly =
      text::assemble(text, {shape.options().target, source.keeps_numeric_ids});
  if (assembly.error) throw std::logic_error(shape.name + (": " + assembly.error->message));
  return std::move(assembly.words);
}

}  // namespace spvet::bench
