#include "passes/pipeline/phrases.h"

#include <bit>

#include "engine/pipeline/summary_text.h"

namespace spvet::pipeline {
namespace {

// By bit.
constexpr const char* kStageWords[] = {"vertex",
                                       "tessellation control",
                                       "tessellation evaluation",
                                       "geometry",
                                       "fragment",
                                       "compute",
                                       "task",
                                       "mesh",
                                       "ray generation",
                                       "any-hit",
                                       "closest-hit",
                                       "miss",
                                       "intersection",
                                       "callable"};

void write_enumerant(const TextWriter& out, Enumeration enumeration, uint32_t value) {
  const std::string_view name = name_of(enumeration, value);
  name.empty() ? out << "number " << value : out << name;
}

// With a space before it, if there is one.
void write_name(const TextWriter& out, std::string_view name, const char* before = " ") {
  if (name.empty()) return;
  out << before;
  out.quoted(name);
}

}  // namespace

Vuid VuidByKind::of(const PipelineChecker& checker) const {
  if (checker.kind == Kind::compute) return compute;
  if (checker.kind == Kind::ray_tracing) return ray_tracing;
  return unless_objects(checker, graphics, shader_objects);
}

void write(const TextWriter& out, StageNames stages) {
  uint32_t rest = stages.bits & ((1U << std::size(kStageWords)) - 1);
  if (rest == 0) out << (stages.bits == 0 ? "no" : "unknown");
  const auto count = static_cast<size_t>(std::popcount(rest));
  for (size_t position = 0; position < count; ++position, rest &= rest - 1) {
    out.separator(position, count);
    out << kStageWords[std::countr_zero(rest)];
  }
}

void write(const TextWriter& out, const Shader& shader) {
  if (shader.bit == 0) {
    out << "stage " << shader.index;
    return;
  }
  write(out << "the ", StageNames{shader.bit});
  out << " stage";
}

void write(const TextWriter& out, const PortOf& of) {
  const Port& port = of.port;
  write(out, of.shader);
  out << "'s " << of.role;
  const std::string_view name = of.shader.text(port.name);
  write_name(out, name);
  write_name(out, of.shader.text(port.member_name), name.empty() ? " " : ".");
  describe_type(of.shader[port.type], out << " (");
  if (port.is(Port::kBuiltIn)) {
    (out << ", the built-in ").enumerant(OperandKind::BuiltIn, port.location);
  } else {
    out << " at location " << port.location;
    if (port.component != 0) out << ", component " << port.component;
  }
  out << ")";
}

void write(const TextWriter& out, const DescriptorOf& of) {
  const Descriptor& descriptor = of.descriptor;
  const std::string_view name =
      of.shader.text(descriptor.name.count != 0 ? descriptor.name : descriptor.block_name);
  write_name(out, name, "");
  out << (name.empty() ? "set " : " at set ") << descriptor.set << ", binding "
      << descriptor.binding;
}

void write(const TextWriter& out, DescriptorType type) {
  write_enumerant(out, Enumeration::descriptor_type, raw(type));
}

void write(const TextWriter& out, Format format) {
  write_enumerant(out, Enumeration::format, raw(format));
}

void write(const TextWriter& out, Topology topology) {
  write_enumerant(out, Enumeration::topology, raw(topology));
}

}  // namespace spvet::pipeline
