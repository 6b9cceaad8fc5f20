// Shapes made of instructions, functions and calls.
#include "bench/shapes/append.h"
#include "bench/shapes/shapes.h"

namespace spvet::bench {
namespace {

void straight_code(Source& source, uint32_t size) {
  source.body += "%v0 = OpCopyObject %uint %one\n";
  repeat(source.body, size, "%v{1} = OpIAdd %uint %v{0} %one");
}

void many_functions(Source& source, uint32_t size) {
  repeat(source.functions, size,
         "%f{0} = OpFunction %void None %fn %b{0} = OpLabel OpReturn OpFunctionEnd");
  repeat(source.body, size, "%call{0} = OpFunctionCall %void %f{0}");
}

void large_functions(Source& source, uint32_t size) {
  for (uint32_t function = 0; function < size; ++function) {
    append(source.functions, "%f{0} = OpFunction %void None %fn %b{0}_0 = OpLabel", function);
    for (uint32_t step = 0; step < 200; ++step) {
      append(source.functions,
             "%v{0}_{1} = OpIMul %uint %one %one OpSelectionMerge %b{0}_{2} None "
             "OpBranchConditional %true %t{0}_{1} %b{0}_{2} %t{0}_{1} = OpLabel "
             "%w{0}_{1} = OpIAdd %uint %v{0}_{1} %one OpBranch %b{0}_{2} %b{0}_{2} = OpLabel",
             function, step, step + 1);
    }
    source.functions += "OpReturn OpFunctionEnd\n";
  }
}

// %f0 to %f`size`, of which the last writes a global variable.
void end_calls(Source& source, uint32_t size) {
  source.globals += "%ptr = OpTypePointer Private %uint %global = OpVariable %ptr Private\n";
  source.interface += "%global";
  append(source.functions,
         "%f{0} = OpFunction %void None %fn %leaf = OpLabel OpStore %global %one OpReturn "
         "OpFunctionEnd",
         size);
  source.body += "%call = OpFunctionCall %void %f0\n";
}

constexpr std::string_view kChainLink =
    "%f{0} = OpFunction %void None %fn %b{0} = OpLabel %c{0} = OpFunctionCall %void %f{1} "
    "OpReturn OpFunctionEnd";

void call_chain(Source& source, uint32_t size) {
  repeat(source.functions, size, kChainLink);
  end_calls(source, size);
}

void call_diamonds(Source& source, uint32_t size) {
  repeat(source.functions, size, R"(
      %f{0} = OpFunction %void None %fn %b{0} = OpLabel
      %c{0} = OpFunctionCall %void %left{0} %d{0} = OpFunctionCall %void %right{0} OpReturn OpFunctionEnd
      %left{0} = OpFunction %void None %fn %lb{0} = OpLabel
      %lc{0} = OpFunctionCall %void %f{1} OpReturn OpFunctionEnd
      %right{0} = OpFunction %void None %fn %rb{0} = OpLabel
      %rc{0} = OpFunctionCall %void %f{1} OpReturn OpFunctionEnd)");
  end_calls(source, size);
}

void call_from_entry_points(Source& source, uint32_t size, const std::string& listed) {
  repeat(source.entry_points, size, R"(OpEntryPoint GLCompute %e{0} "e{0}" )" + listed);
  repeat(source.modes, size, "OpExecutionMode %e{0} LocalSize 1 1 1");
  repeat(source.functions, size,
         "%e{0} = OpFunction %void None %fn %eb{0} = OpLabel %ec{0} = OpFunctionCall %void %f0 "
         "OpReturn OpFunctionEnd");
}

void many_entry_points(Source& source, uint32_t size) {
  call_chain(source, size);
  call_from_entry_points(source, size, "%global");
}

// Their call tree uses more variables than a short summary holds, and not all of the module's.
void entry_points_with_globals(Source& source, uint32_t size) {
  constexpr uint32_t kGlobals = 70;
  source.globals += "%ptr = OpTypePointer Private %uint %unused = OpVariable %ptr Private\n";
  repeat(source.globals, kGlobals, "%g{0} = OpVariable %ptr Private");
  repeat(source.interface, kGlobals, "%g{0}");
  repeat(source.functions, size * 4, kChainLink);
  append(source.functions, "%f{} = OpFunction %void None %fn %leaf = OpLabel", size * 4);
  repeat(source.functions, kGlobals, "OpStore %g{0} %one");
  source.functions += "OpReturn OpFunctionEnd\n";
  call_from_entry_points(source, size, source.interface);
}

void variable_pointers(Source& source, uint32_t size) {
  source.capabilities += "OpCapability VariablePointers\n";
  source.interface += "%p0 %other";
  source.globals += R"(%ptr = OpTypePointer Workgroup %uint
      %p0 = OpVariable %ptr Workgroup %other = OpVariable %ptr Workgroup )";
  repeat(source.body, size, "%p{1} = OpSelect %ptr %true %p{0} %other OpStore %p{1} %one");
}

void debug_info(Source& source, uint32_t size) {
  source.capabilities += R"(%debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100" )";
  source.debug += R"(%file = OpString "a.comp" %text = OpString ")";
  repeat(source.debug, size + 1, "x++;");
  source.debug += "\"\n";
  source.globals += "%source = OpExtInst %void %debug DebugSource %file %text\n";
  repeat(source.globals, size, "%line{0} = OpConstant %uint {1}");
  repeat(source.body, size,
         "%at{0} = OpExtInst %void %debug DebugLine %source %line{0} %line{0} %zero %one %v{0} = "
         "OpIAdd %uint %one %one");
}

void sparse_ids(Source& source, uint32_t size) {
  source.keeps_numeric_ids = true;
  const uint32_t step = 4'000'000 / (size + 1);
  append(source.body, "%{} = OpCopyObject %uint %one", step);
  for (uint32_t id = step; id <= size * step; id += step) {
    append(source.body, "%{} = OpIAdd %uint %{} %one", id + step, id);
  }
}

constexpr Shape kCodeShapes[] = {
    {"straight_code", 10000, straight_code},
    {"many_functions", 3000, many_functions},
    {"large_functions", 20, large_functions},
    {"call_chain", 3000, call_chain},
    {"call_diamonds", 1000, call_diamonds},
    {"many_entry_points", 1000, many_entry_points},
    {"entry_points_with_globals", 1000, entry_points_with_globals},
    {"variable_pointers", 4000, variable_pointers},
    {"debug_info", 2000, debug_info},
    {"sparse_ids", 10000, sparse_ids},
};

}  // namespace

std::span<const Shape> code_shapes() { return kCodeShapes; }

}  // namespace spvet::bench
