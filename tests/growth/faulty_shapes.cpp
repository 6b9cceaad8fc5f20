#include "tests/growth/faulty_shapes.h"

#include "bench/shapes/append.h"
#include "engine/grammar/grammar.h"

namespace spvet::bench {
namespace {

void strideless_pointer(Source& source, uint32_t size) {
  source.capabilities += "OpCapability VariablePointers";
  repeat(source.annotations, size, R"(OpDecorateString %ptr UserSemantic "s")");
  source.globals += "%ptr = OpTypePointer StorageBuffer %uint %base = OpConstantNull %ptr";
  repeat(source.body, size, "%p{0} = OpPtrAccessChain %ptr %base %one");
}

void huge_group(Source& source, uint32_t size) {
  for (const grammar::Entry& entry : grammar::table(OperandKind::Decoration).entries()) {
    if (entry.operands().empty())
      repeat(source.annotations, 2, std::string("OpDecorate %g ") + entry.name());
  }
  source.annotations += "%g = OpDecorationGroup OpGroupDecorate %g ";
  repeat(source.annotations, size, "%v{0}");
  repeat(source.globals, size, "%v{0} = OpUndef %uint");
}

void size_of_many_parts(Source& source, uint32_t size) {
  source.annotations += "OpDecorate %g BuiltIn WorkgroupSize %g = OpDecorationGroup\n";
  repeat(source.annotations, size, "OpGroupDecorate %g %size");
  append(source.globals,
         "%length = OpConstant %uint {} %array = OpTypeArray %uint %length "
         "%null = OpConstantNull %uint %size = OpConstantComposite %array",
         size + 1);
  repeat(source.globals, size, "%zero");
  source.globals += "%null";
}

// Every output overlaps the one before in each member, in every entry point.
void overlapping_captures(Source& source, uint32_t size) {
  constexpr uint32_t kMembers = 64;
  source.capabilities += "OpCapability TransformFeedback";
  repeat(source.entry_points, size, R"(OpEntryPoint Vertex %main "e{0}" %out{0} %out{1})");
  repeat(source.annotations, size + 1, "OpDecorate %out{0} Location {2}00");
  source.annotations += "OpDecorate %block Block OpMemberDecorate %block 0 XfbBuffer 0\n";
  repeat(source.annotations, kMembers, "OpMemberDecorate %block {0} Offset {2}");
  source.globals += "%block = OpTypeStruct ";
  repeat(source.globals, kMembers, "%float");
  source.globals += "%ptr = OpTypePointer Output %block\n";
  repeat(source.globals, size + 1, "%out{0} = OpVariable %ptr Output");
}

// Each loop is the continue construct of the one before, and one block closes them all.
void shared_back_edge(Source& source, uint32_t size) {
  source.body += "OpBranch %h0\n";
  repeat(source.body, size,
         "%h{0} = OpLabel OpLoopMerge %m{0} %c{0} None OpBranch %c{0} "
         "%c{0} = OpLabel OpBranch %h{1}");
  append(source.body, "%h{} = OpLabel OpSwitch %one %h0", size);
  repeat(source.body, size, "{0} %h{0} 1{0}00000 %d{0}");
  repeat(source.body, size, "%d{0} = OpLabel OpBranch %end %m{0} = OpLabel OpUnreachable");
  source.body += "%end = OpLabel OpUnreachable %rest = OpLabel\n";
}

// Every link of one long chain of pointers is written through, and every function passes its
// parameter on to the one before.
void suspicious_writes(Source& source, uint32_t size) {
  source.capabilities += "OpCapability ShaderNonUniform OpCapability VariablePointers";
  source.interface += "%buffers";
  source.annotations += R"(OpDecorate %buffers DescriptorSet 0 OpDecorate %buffers Binding 0
      OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
      OpMemberDecorate %block 0 NonWritable OpDecorate %index NonUniform)";
  source.globals += R"(%block = OpTypeStruct %uint %blocks = OpTypeArray %block %one
      %blocks_ptr = OpTypePointer StorageBuffer %blocks %ptr = OpTypePointer StorageBuffer %uint
      %buffers = OpVariable %blocks_ptr StorageBuffer %writer = OpTypeFunction %void %ptr)";
  source.functions += R"(%f0 = OpFunction %void None %writer %target = OpFunctionParameter %ptr
      %start = OpLabel OpStore %target %one OpReturn OpFunctionEnd )";
  repeat(source.functions, size,
         "%f{1} = OpFunction %void None %writer %a{0} = OpFunctionParameter %ptr %l{0} = OpLabel "
         "%r{0} = OpFunctionCall %void %f{0} %a{0} OpReturn OpFunctionEnd");
  source.body +=
      "%index = OpCopyObject %uint %zero %p0 = OpAccessChain %ptr %buffers %index %zero\n";
  repeat(source.body, size,
         "%p{1} = OpAccessChain %ptr %p{0} OpStore %p{1} %one "
         "%c{0} = OpFunctionCall %void %f{1} %p{1}");
}

// Each version of a huge array is read where the first insertion wrote, which makes a length 0.
void chain_of_insertions(Source& source, uint32_t size) {
  source.globals += R"(%most = OpConstant %uint 4000000000 %n = OpSpecConstant %uint 0
      %row = OpTypeArray %uint %most %table = OpTypeArray %row %most %v0 = OpConstantNull %table
  )";
  repeat(source.globals, size,
         "%v{1} = OpSpecConstantOp %table CompositeInsert %n %v{0} {0} {2} "
         "%e{0} = OpSpecConstantOp %uint CompositeExtract %v{1} 0 0 "
         "%t{0} = OpTypeArray %uint %e{0}");
}

void chain_of_long_vectors(Source& source, uint32_t size) {
  source.capabilities += R"(OpCapability LongVectorEXT OpExtension "SPV_EXT_long_vector")";
  append(source.globals,
         "%long = OpTypeVector %uint {} %zeros = OpConstantNull %long "
         "%v0 = OpSpecConstantOp %long CompositeInsert %one %zeros 0",
         size);
  repeat(source.globals, size, "%v{1} = OpSpecConstantOp %long IAdd %v{0} %v{0}");
}

Options folding_shape_options() {
  Options options = shape_options();
  options.finds_needs = true;
  return options;
}

Options suspicious_shape_options() {
  static constexpr LevelOverride kDenied[] = {{.group = Group::suspicious},
                                              {.group = Group::pedantic}};
  Options options = shape_options();
  options.levels = kDenied;
  return options;
}

constexpr Shape kFaultyShapes[] = {
    {"suspicious_writes", 1000, suspicious_writes, suspicious_shape_options},
    {"strideless_pointer", 4000, strideless_pointer},
    {"huge_group", 4000, huge_group},
    {"size_of_many_parts", 4000, size_of_many_parts},
    {"overlapping_captures", 2000, overlapping_captures, strict_shape_options},
    {"shared_back_edge", 2000, shared_back_edge},
    {"chain_of_insertions", 2000, chain_of_insertions, folding_shape_options},
    {"chain_of_long_vectors", 4000, chain_of_long_vectors, folding_shape_options},
};

}  // namespace

std::span<const Shape> faulty_shapes() { return kFaultyShapes; }

}  // namespace spvet::bench
