#include "passes/framework/pipeline_checker.h"

#include <algorithm>
#include <tuple>

#include "engine/base/sort.h"
#include "engine/device/needs.h"
#include "engine/diagnostics/merge.h"

namespace spvet::pipeline {
namespace {

Shader shader_of(const Stage& stage, uint32_t index) {
  const Entry* entry = stage.summary.find_entry(stage.entry, stage.bit);
  return {&stage, index, entry != nullptr ? device::vulkan_stage(entry->model) : stage.bit, entry};
}

Kind kind_by_stages(std::span<const Shader> shaders) {
  for (const Shader& shader : shaders) {
    if (shader.bit == kCompute) return Kind::compute;
    if ((shader.bit & kRayTracingStages) != 0) return Kind::ray_tracing;
    if (shader.bit != 0) break;
  }
  return Kind::graphics;
}

std::span<const Binding> sorted_bindings(std::span<const Binding> given, Arena& arena) {
  const auto place_of = [](const Binding& one) { return std::pair(one.set, one.binding); };
  if (std::ranges::is_sorted(given, {}, place_of)) return given;
  const std::span<Binding> copy = arena.uninitialized<Binding>(given.size());
  std::ranges::copy(given, copy.begin());
  heap_sort(copy, {}, place_of);
  return copy;
}

}  // namespace

const Port* Shader::find_builtin(const Side& side, BuiltIn builtin) const {
  for (const Port& port : (*this)[side.ports]) {
    if (port.is(Port::kBuiltIn) && port.location == raw(builtin)) return &port;
  }
  return nullptr;
}

PipelineChecker::PipelineChecker(const Pipeline& checked, const Options& chosen, Arena& its_arena)
    : pipeline(checked),
      options(chosen),
      arena(its_arena),
      kind(checked.kind),
      found_(arena),
      text_(arena) {
  const std::span<Shader> found = arena.uninitialized<Shader>(pipeline.stages.size());
  for (uint32_t index = 0; index < found.size(); ++index) {
    found[index] = shader_of(pipeline.stages[index], index);
    stage_bits |= found[index].bit;
  }
  shaders = found;
  if (kind == Kind::automatic) kind = kind_by_stages(shaders);
  if (pipeline.layout) bindings = sorted_bindings(pipeline.layout->bindings, arena);
}

const Shader* PipelineChecker::find(uint32_t any_of_stages) const {
  if ((stage_bits & any_of_stages) == 0) return nullptr;
  return &*std::ranges::find_if(shaders,
                                [&](const Shader& one) { return (one.bit & any_of_stages) != 0; });
}

const Shader* PipelineChecker::find_known(uint32_t any_of_stages) const {
  const Shader* found = find(any_of_stages);
  return found != nullptr && found->entry != nullptr ? found : nullptr;
}

bool PipelineChecker::wants(const Rule& rule) const {
  return level_of({.rule = &rule}, options.levels) != Level::off;
}

void PipelineChecker::record(const Rule& rule, Vuid vuid, const Sides& sides,
                             std::initializer_list<Phrase> args) {
  const Level level = level_of({.rule = &rule, .vuid = vuid}, options.levels);
  if (level == Level::off) return;
  found_.push({{.rule = &rule,
                .level = level,
                .device = device_,
                .vuid = vuid,
                .here = sides.here,
                .there = sides.there,
                .message = render(rule.message, args),
                .there_note = sides.note != nullptr ? render(sides.note, args) : nullptr},
               found_.size()});
}

const char* PipelineChecker::render(std::string_view pattern, std::initializer_list<Phrase> args) {
  text_.truncate(0);
  const MessageSink sink = sink_into(text_);
  const TextWriter out(sink);
  for (size_t open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    out << std::string_view(pattern.data(), open);
    args.begin()[pattern[open + 1] - '0'].write_to(out);
    pattern.remove_prefix(open + std::string_view("{0}").size());
  }
  out << pattern;
  const std::span<char> copy = arena.zeroed<char>(text_.size() + 1);
  std::ranges::copy(text_, copy.begin());
  return copy.data();
}

std::span<const Finding> PipelineChecker::findings() {
  if (found_.empty()) return {};
  heap_sort(found_.span(), {}, [](const Numbered& one) {
    return std::tuple(one.finding.here.stage, one.finding.here.inst, one.number);
  });
  const std::span<Finding> sorted = arena.uninitialized<Finding>(found_.size());
  std::ranges::transform(found_, sorted.begin(), &Numbered::finding);
  return sorted;
}

}  // namespace spvet::pipeline
