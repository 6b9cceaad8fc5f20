// The arguments of messages on pipelines.
#pragma once

#include "passes/framework/pipeline_checker.h"

namespace spvet::pipeline {

// Such as "vertex", or "vertex or fragment".
struct StageNames {
  uint32_t bits;
};

// Such as `the vertex stage's output "uv" (vec2<f32> at location 1)`.
struct PortOf {
  const Shader& shader;
  const char* role;
  const Port& port;
};

// Such as `"albedo" (set 0, binding 2)`.
struct DescriptorOf {
  const Shader& shader;
  const Descriptor& descriptor;
};

// A VUID for each kind of pipeline.
struct VuidByKind {
  Vuid graphics;
  Vuid compute;
  Vuid ray_tracing;
  Vuid shader_objects;

  Vuid of(const PipelineChecker& checker) const;
};

inline Vuid unless_objects(const PipelineChecker& checker, Vuid of_pipelines, Vuid of_objects) {
  return checker.kind == Kind::shader_objects ? of_objects : of_pipelines;
}

void write(const TextWriter& out, StageNames stages);
// Such as "the vertex stage".
void write(const TextWriter& out, const Shader& shader);
void write(const TextWriter& out, const PortOf& of);
void write(const TextWriter& out, const DescriptorOf& of);
void write(const TextWriter& out, DescriptorType type);
void write(const TextWriter& out, Format format);
void write(const TextWriter& out, Topology topology);

}  // namespace spvet::pipeline
