#include "tools/cli/reflect_json.h"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <cstdlib>

#include "engine/device/needs.h"
#include "engine/pipeline/summary_text.h"
#include "tools/cli/json_text.h"

namespace spvet::cli {
namespace {

using pipeline::Enumeration;
using pipeline::Port;

constexpr size_t kReflectedBytesForAnyModule = 16 << 20;
constexpr size_t kReflectedBytesPerModuleByte = 32;
constexpr size_t kBytesPerReflectedRow = 200;  // without its names

template <class Write>
std::string written_by(Write write) {
  std::string text;
  write(TextWriter(sink_into(text)));
  return text;
}

std::string spelling_of(std::span<const pipeline::TypePart> type) {
  return written_by([&](const TextWriter& out) { pipeline::describe_type(type, out); });
}

std::string spelling_of(OperandKind kind, uint32_t value) {
  return written_by([&](const TextWriter& out) { out.enumerant(kind, value); });
}

Json only_where(bool is_known, Json value) { return is_known ? std::move(value) : Json(); }

double from_half(uint64_t bits) {
  const auto exponent = static_cast<int>(bits >> 10 & 0x1F);
  const auto fraction = static_cast<double>(bits & 0x3FF);
  const double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  return exponent == 0x1F ? NAN : (bits & 0x8000) != 0 ? -size : size;
}

// JSON has no infinity or NaN, so these are written as null.
Json default_of(const pipeline::TypePart& type, uint64_t bits) {
  if (type.opcode == Op::TypeBool) return bits != 0;
  if (type.scalar == kUnsignedBit) return bits;
  const uint32_t unused = (64U - type.width) % 64;
  if (type.scalar == kSignedBit) return static_cast<int64_t>(bits << unused) >> unused;
  if (FPEncoding{type.count} != Type::kIeee754) return {};
  if (type.width == 64) return std::bit_cast<double>(bits);
  if (type.width == 16) return from_half(bits);
  // Through its shortest text, so that 0.1 does not become 0.10000000149.
  const std::string text = fmt::format("{}", std::bit_cast<float>(static_cast<uint32_t>(bits)));
  return std::strtod(text.c_str(), nullptr);
}

class Reflector {
 public:
  Reflector(pipeline::Summary summary, size_t most_bytes)
      : summary_(summary), most_bytes_(most_bytes) {}

  bool is_too_large() const { return summary_.is_too_large() || bytes_ > most_bytes_; }

  Json describe(const std::string& path, const pipeline::Entry& entry) {
    const std::string_view stage = name_of(Enumeration::stage, device::vulkan_stage(entry.model));
    const auto& [x, y, z] = entry.workgroup_size;
    bytes_ += kBytesPerReflectedRow + entry.name.count;
    return {
        {"path", path},
        {"entry", summary_.text(entry.name)},
        {"stage", stage.empty() ? spelling_of(OperandKind::ExecutionModel, raw(entry.model))
                                : std::string(stage)},
        {"inputs", list(summary_[entry.inputs.ports])},
        {"outputs", list(summary_[entry.outputs.ports])},
        {"descriptors", list(summary_[entry.descriptors])},
        {"push_constants", describe(entry.push_constants)},
        {"specialization_constants", list(summary_.spec_constants())},
        {"workgroup_size", only_where(entry[pipeline::Trait::workgroup_size].exists(), {x, y, z})}};
  }

 private:
  template <class Row>
  Json list(std::span<const Row> rows) {
    Json all = Json::array();
    for (size_t index = 0; index < rows.size() && !is_too_large(); ++index) {
      bytes_ += kBytesPerReflectedRow;
      all.push_back(describe(rows[index]));
    }
    return all;
  }

  Json name(pipeline::Name text) {
    bytes_ += text.count;
    return only_where(text.count != 0, summary_.text(text));
  }

  Json describe(const Port& port) {
    const bool is_builtin = port.is(Port::kBuiltIn);
    return {{"name", name(port.name)},
            {"member", only_where(port.is(Port::kMember), port.member)},
            {"member_name", name(port.member_name)},
            {"type", spelling_of(summary_[port.type])},
            {"location", only_where(!is_builtin, port.location)},
            {"component", only_where(!is_builtin, port.component)},
            {"builtin", only_where(is_builtin, spelling_of(OperandKind::BuiltIn, port.location))},
            {"arrayed", port.is(Port::kArrayed)},
            {"patch", port.is(Port::kPatch)},
            {"per_primitive", port.is(Port::kPerPrimitive)},
            {"used", port.is(Port::kUsed)}};
  }

  Json describe(const pipeline::Descriptor& descriptor) {
    using enum pipeline::DescriptorType;
    const bool is_buffer = is_one_of(descriptor.type, uniform_buffer, storage_buffer);
    return {{"name", name(descriptor.name)},
            {"block", name(descriptor.block_name)},
            {"set", descriptor.set},
            {"binding", descriptor.binding},
            {"type", name_of(Enumeration::descriptor_type, raw(descriptor.type))},
            {"count", only_where(descriptor.count != 0, descriptor.count)},
            {"size", only_where(is_buffer, descriptor.bytes)}};
  }

  Json describe(const pipeline::Field& field) {
    return {{"name", name(field.name)},
            {"type", spelling_of(summary_[field.type])},
            {"offset", field.offset}};
  }

  Json describe(const pipeline::PushBlock& block) {
    if (block.inst == InstIndex::none) return {};
    return {{"name", name(block.name)},
            {"block", name(block.block_name)},
            {"offset", block.offset},
            {"size", block.end - block.offset},
            {"members", list(summary_[block.fields])}};
  }

  Json describe(const pipeline::SpecConstant& constant) {
    const uint64_t bits = uint64_t{constant.default_bits[1]} << 32 | constant.default_bits[0];
    return {{"name", name(constant.name)},
            {"id", constant.id},
            {"type", spelling_of({&constant.type, 1})},
            {"default", default_of(constant.type, bits)}};
  }

  pipeline::Summary summary_;
  size_t most_bytes_;
  size_t bytes_ = 0;
};

}  // namespace

std::optional<std::string> reflection_lines(const std::string& path, pipeline::Summary summary,
                                            size_t module_bytes) {
  Reflector reflector(summary,
                      kReflectedBytesForAnyModule + kReflectedBytesPerModuleByte * module_bytes);
  std::string lines;
  for (const pipeline::Entry& entry : summary.entries()) {
    const Json line = reflector.describe(path, entry);
    if (reflector.is_too_large()) break;
    lines += dump(line) + '\n';
  }
  if (reflector.is_too_large()) return std::nullopt;
  return lines;
}

}  // namespace spvet::cli
