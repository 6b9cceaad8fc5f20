// Times the program on generated files of pipelines, which all share the same modules.
#include <fstream>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/shapes/append.h"
#include "bench/staging.h"
#include "bench/stopwatch.h"
#include "engine/text/assembler.h"

namespace spvet::bench {
namespace {

constexpr uint32_t kPairs = 5000;  // of a vertex and a fragment module
constexpr uint32_t kInterfaces = 8;
constexpr uint32_t kValuesOfAConstant = 4;
constexpr uint32_t kArithmetic = 150;
constexpr int kFilePasses = 3;

// Even ones are vertex shaders. Those of pairs that are `kInterfaces` apart fit each other.
Workload stage_module(uint32_t number) {
  const bool is_vertex = number % 2 == 0;
  const uint32_t pair = number / 2;
  const uint32_t ports = 1 + pair % kInterfaces;
  std::string text = "OpCapability Shader OpMemoryModel Logical GLSL450\n";
  append(text, R"(OpEntryPoint {} %main "main" %outer %uniforms)",
         is_vertex ? "Vertex" : "Fragment");
  repeat(text, ports, "%port{0}");
  if (!is_vertex) append(text, "OpExecutionMode %main OriginUpperLeft");
  repeat(text, ports, R"(OpName %port{0} "varying{0}")");
  repeat(text, ports, "OpDecorate %port{0} Location {0}");
  const bool has_constant = pair % 10 == 0;
  if (has_constant) append(text, "OpDecorate %scale SpecId 0");
  append(text, R"(OpDecorate %outer Location 0
OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
OpDecorate %uniforms DescriptorSet 0 OpDecorate %uniforms Binding {0}
%void = OpTypeVoid %fn = OpTypeFunction %void %float = OpTypeFloat 32 %vec4 = OpTypeVector %float 4
%block = OpTypeStruct %vec4 %Uniform = OpTypePointer Uniform %block
%Input = OpTypePointer Input %vec4 %Output = OpTypePointer Output %vec4
%uniforms = OpVariable %Uniform Uniform %outer = OpVariable %{1} {1}
%scale = {2} %float {3})",
         number % 2, is_vertex ? "Input" : "Output", has_constant ? "OpSpecConstant" : "OpConstant",
         number);
  repeat(text, ports,
         is_vertex ? "%port{0} = OpVariable %Output Output" : "%port{0} = OpVariable %Input Input");
  append(text, R"(%main = OpFunction %void None %fn %entry = OpLabel
%loaded = OpLoad %block %uniforms %value0 = OpCompositeExtract %vec4 %loaded 0)");
  repeat(text, kArithmetic, "%value{1} = OpVectorTimesScalar %vec4 %value{0} %scale");
  repeat(text, ports,
         is_vertex ? "OpStore %port{0} %value{0}" : "%read{0} = OpLoad %vec4 %port{0}");
  append(text, is_vertex ? "%read = OpLoad %vec4 %outer" : "OpStore %outer %value0");
  append(text, "OpReturn OpFunctionEnd");
  return {.words = text::assemble(text).words, .options = {.target = *find_target("vulkan1.3")}};
}

// No two lines have the same two modules.
void write_pipelines(const std::string& path, uint32_t count) {
  std::ofstream file(path, std::ios::binary);
  for (uint32_t number = 0; number < count; ++number) {
    const uint32_t vertex = number % kPairs;
    const uint32_t round = number / kPairs;
    std::string line;
    append(line,
           R"({{"name":"p{}","stages":[{{"module":"{:06}.spv"}},)"
           R"({{"module":"{:06}.spv","constants":{{"0":{}}}}}],"layout":{{"bindings":[)"
           R"({{"set":0,"binding":0,"type":"UNIFORM_BUFFER","stages":["VERTEX"]}},)"
           R"({{"set":0,"binding":1,"type":"UNIFORM_BUFFER"}}]}},)"
           R"("attributes":[{{"location":0,"format":"R32G32B32A32_SFLOAT"}}]}})",
           number, 2 * vertex, 2 * ((vertex + round * kInterfaces) % kPairs) + 1,
           round / 5 % kValuesOfAConstant);
    file << line;
  }
  if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

void time_pipeline_file(benchmark::State& state, const std::string& spvet, uint32_t count) {
  std::vector<Workload> modules(2 * kPairs);
  std::vector<const Workload*> staged;
  staged.reserve(modules.size());
  for (Workload& module : modules)
    staged.push_back(&(module = stage_module(static_cast<uint32_t>(staged.size()))));
  Staging staging(staged);
  write_pipelines(staging.choose_file("all.pipelines.jsonl"), count);
  const Command program{spvet, "--format", "jsonl"};
  BestTime best;
  while (state.KeepRunning()) best.time([&] { run(staging.command(program)); });
  staging.describe(state);
  state.counters.insert({{"pipelines", count},
                         {"ms", best.seconds * 1e3},
                         {"us_per_pipeline", best.seconds * 1e6 / count},
                         {"peak_rss_bytes", staging.peak_rss_bytes(program)}});
}

}  // namespace

void add_pipeline_files(const Programs& programs) {
  if (programs.spvet.empty()) return;
  for (const uint32_t count : {250'000, 500'000, 1'000'000}) {
    add_benchmark(
        fmt::format("pipeline_file/{}", count),
        [&programs, count](benchmark::State& state) {
          time_pipeline_file(state, programs.spvet, count);
        },
        kFilePasses);
  }
}

}  // namespace spvet::bench
