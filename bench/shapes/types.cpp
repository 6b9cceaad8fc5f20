// Shapes made of types, decorations and variables.
#include <cmath>

#include "bench/shapes/append.h"
#include "bench/shapes/shapes.h"

namespace spvet::bench {
namespace {

void declare_wide_block(Source& source, uint32_t members) {
  repeat(source.annotations, members, "OpMemberDecorate %block {0} Offset {2}");
  source.globals += "%block = OpTypeStruct ";
  repeat(source.globals, members, "%vec4");
}

// Storage buffers %buffer0 and up, of the struct %block.
void declare_buffers(Source& source, uint32_t count) {
  source.annotations += "OpDecorate %block Block\n";
  source.globals += "%block_ptr = OpTypePointer StorageBuffer %block\n";
  repeat(source.interface, count, "%buffer{0}");
  repeat(source.annotations, count,
         "OpDecorate %buffer{0} DescriptorSet 0 OpDecorate %buffer{0} Binding {0}");
  repeat(source.globals, count, "%buffer{0} = OpVariable %block_ptr StorageBuffer");
}

void block_by_member(Source& source, uint32_t size) {
  declare_wide_block(source, size);
  declare_buffers(source, 1);
  source.globals += "%member_ptr = OpTypePointer StorageBuffer %vec4\n";
  repeat(source.globals, size, "%index{0} = OpConstant %uint {0}");
  repeat(source.body, size,
         "%p{0} = OpAccessChain %member_ptr %buffer0 %index{0} %v{0} = OpLoad %vec4 %p{0}");
}

void block_loaded_whole(Source& source, uint32_t size) {
  declare_wide_block(source, size);
  declare_buffers(source, 1);
  repeat(source.body, size, "%v{0} = OpLoad %block %buffer0 OpStore %buffer0 %v{0}");
}

void block_shared(Source& source, uint32_t size) {
  declare_wide_block(source, size);
  declare_buffers(source, size);
}

void nested_structs(Source& source, uint32_t size) {
  source.annotations += "OpMemberDecorate %s0 0 Offset 0 OpMemberDecorate %block 0 Offset 0\n";
  source.globals += "%s0 = OpTypeStruct %vec4\n";
  repeat(source.annotations, size, "OpMemberDecorate %s{1} 0 Offset 0");
  repeat(source.globals, size, "%s{1} = OpTypeStruct %s{0}");
  append(source.globals, "%block = OpTypeStruct %s{}", size);
  declare_buffers(source, 1);
}

// As a tree, each level would double in size.
void type_dag(Source& source, uint32_t size) {
  source.globals += "%a0 = OpTypeStruct %uint %b0 = OpTypeStruct %uint\n";
  repeat(source.globals, size, "%a{1} = OpTypeStruct %a{0} %a{0} %b{1} = OpTypeStruct %b{0} %b{0}");
  append(source.globals,
         "%ptr = OpTypePointer Private %a{0} %top = OpVariable %ptr Private %null = OpConstantNull "
         "%a{0}",
         size);
  source.interface += "%top";
  append(source.body,
         "OpStore %top %null %value = OpLoad %a{0} %top %copy = OpCopyLogical %b{0} %value", size);
}

void many_globals(Source& source, uint32_t size) {
  source.globals += "%ptr = OpTypePointer Private %uint\n";
  repeat(source.interface, size, "%g{0}");
  repeat(source.globals, size, "%g{0} = OpVariable %ptr Private");
  repeat(source.body, size, "OpStore %g{0} %one");
}

void many_function_types(Source& source, uint32_t size) {
  repeat(source.globals, size, "%s{0} = OpTypeStruct %uint %fn{0} = OpTypeFunction %void %s{0}");
}

void many_locations(Source& source, uint32_t size) {
  source.entry_points += R"(OpEntryPoint Vertex %vertex "vertex" )";
  source.globals += "%ptr = OpTypePointer Output %vec4\n";
  repeat(source.entry_points, size, "%out{0}");
  repeat(source.annotations, size, "OpDecorate %out{0} Location {0}");
  repeat(source.globals, size, "%out{0} = OpVariable %ptr Output");
  source.functions +=
      "%vertex = OpFunction %void None %fn %start = OpLabel OpReturn OpFunctionEnd\n";
}

// Structs %s0 and up, all alike, with a local variable and a value each. There are about `size`
// pairs of them, and as many members in all.
uint32_t declare_copies(Source& source, uint32_t size) {
  const auto side = static_cast<uint32_t>(std::sqrt(size));
  for (uint32_t copy = 0; copy < side; ++copy) {
    append(source.globals, "%s{} = OpTypeStruct", copy);
    repeat(source.globals, side, "%vec4");
  }
  repeat(source.globals, side, "%ptr{0} = OpTypePointer Function %s{0} %v{0} = OpUndef %s{0}");
  repeat(source.body, side, "%local{0} = OpVariable %ptr{0} Function");
  return side;
}

void relaxed_stores(Source& source, uint32_t size) {
  const uint32_t side = declare_copies(source, size);
  for (uint32_t pair = 0; pair < side * side; ++pair) {
    append(source.body, "OpStore %local{} %v{}", pair / side, pair % side);
  }
}

void relaxed_calls(Source& source, uint32_t size) {
  const uint32_t side = declare_copies(source, size);
  repeat(source.globals, side, "%fn{0} = OpTypeFunction %void %ptr{0}");
  repeat(source.functions, side,
         "%f{0} = OpFunction %void None %fn{0} %p{0} = OpFunctionParameter %ptr{0} "
         "%b{0} = OpLabel OpReturn OpFunctionEnd");
  for (uint32_t pair = 0; pair < side * side; ++pair) {
    append(source.body, "%c{} = OpFunctionCall %void %f{} %local{}", pair, pair / side,
           pair % side);
  }
}

// Each level of two nests differs, so each pair of levels has a verdict to remember.
void relaxed_nests(Source& source, uint32_t size) {
  source.annotations += "OpMemberDecorate %b0 0 Offset 0\n";
  source.globals += "%a0 = OpTypeStruct %uint %uint %b0 = OpTypeStruct %uint %uint\n";
  repeat(source.globals, size, "%a{1} = OpTypeStruct %a{0} %uint %b{1} = OpTypeStruct %b{0} %uint");
  append(source.globals, "%ptr = OpTypePointer Function %a{0} %value = OpUndef %b{0}", size);
  source.body += "%local = OpVariable %ptr Function OpStore %local %value\n";
}

Options relaxed_options() {
  Options options = shape_options();
  options.relax_struct_store = true;
  options.before_hlsl_legalization = true;
  options.relax_logical_pointer = true;
  return options;
}

// Constants of many tensor types, each made of slices of many types, all of a huge rank.
void tensor_constants(Source& source, uint32_t size) {
  const auto side = static_cast<uint32_t>(std::sqrt(size));
  source.capabilities += R"(OpCapability TensorsARM OpExtension "SPV_ARM_tensors" )";
  append(source.globals,
         "%rank = OpConstant %uint {} %inner = OpTypeArray %uint %rank "
         "%next_rank = OpConstant %uint {} %outer = OpTypeArray %uint %next_rank",
         side, side + 1);
  std::string ones;
  std::string slices;
  repeat(ones, side, "%one");
  repeat(slices, side, "%slice{0}");
  repeat(source.globals, side,
         "%in{0} = OpConstantComposite %inner " + ones +
             "%part{0} = OpTypeTensorARM %float %rank %in{0} %slice{0} = OpConstantNull %part{0}");
  repeat(source.globals, side,
         "%out{0} = OpConstantComposite %outer %rank " + ones +
             "%whole{0} = OpTypeTensorARM %float %next_rank %out{0} "
             "%tensor{0} = OpConstantComposite %whole{0} " +
             slices);
}

constexpr Shape kTypeShapes[] = {
    {"block_by_member", 4096, block_by_member},
    {"block_loaded_whole", 4096, block_loaded_whole},
    {"block_shared", 4096, block_shared},
    {"nested_structs", 2000, nested_structs},
    {"type_dag", 2000, type_dag},
    {"many_globals", 4000, many_globals},
    {"many_function_types", 10000, many_function_types},
    {"many_locations", 400, many_locations},
    {"relaxed_stores", 10000, relaxed_stores, relaxed_options},
    {"relaxed_calls", 10000, relaxed_calls, relaxed_options},
    {"relaxed_nests", 2000, relaxed_nests, relaxed_options},
    {"tensor_constants", 10000, tensor_constants},
};

}  // namespace

std::span<const Shape> type_shapes() { return kTypeShapes; }

}  // namespace spvet::bench
