// The vertex stage's inputs against the attributes.
#include <algorithm>
#include <bit>

#include "engine/base/sort.h"
#include "passes/pipeline/on_devices.h"

#include "passes/pipeline/vertex_input.rules.inc"

namespace spvet::pipeline {
namespace {

constexpr uint32_t kWideBits = 64;

struct Reading {
  const Shader& shader;
  const Port& port;
  const Slot& slot;
};

void check_format(PipelineChecker& checker, const Reading& reading, const FormatRow& format,
                  uint32_t components_before) {
  const Slot& slot = reading.slot;
  const auto refuse = [&](Vuid vuid, const char* fault) {
    checker.report(rule::attribute_type, vuid, reading.shader.at(reading.port.inst),
                   PortOf{reading.shader, "input", reading.port}, slot.location, format.format,
                   fault);
  };
  const bool is_wide = format.width == kWideBits;
  if (slot.scalar != 0 && slot.scalar != format.scalar) {
    const char* integers =
        format.scalar == kSignedBit ? "gives signed integers" : "gives unsigned integers";
    refuse(vuid::VkGraphicsPipelineCreateInfo_Input_08733,
           format.scalar == kFloatBit ? "gives floats" : integers);
  } else if (is_wide && slot.width != kWideBits) {
    refuse(vuid::VkGraphicsPipelineCreateInfo_pVertexInputState_08929, "has 64-bit components");
  } else if (!is_wide && slot.width == kWideBits) {
    refuse(vuid::VkGraphicsPipelineCreateInfo_pVertexInputState_08930, "has no 64-bit components");
  } else if (is_wide &&
             components_before + std::bit_width(slot.components) > 2U * format.components) {
    refuse(vuid::VkGraphicsPipelineCreateInfo_pVertexInputState_09198, "has too few components");
  }
}

void report_missing(PipelineChecker& checker, const Reading& reading) {
  constexpr Vuid kVuid = vuid::VkGraphicsPipelineCreateInfo_Input_07904;
  const Site site = reading.shader.at(reading.port.inst);
  const PortOf input{reading.shader, "input", reading.port};
  if (checker.options.devices.empty())
    checker.report(rule::attribute_missing, kVuid, site, input, reading.slot.location);
  checker.for_each_device([&](const Device& on) {
    if (on.has(Key::vertexAttributeRobustness_EXT) || on.has(Key::maintenance9_KHR)) return;
    checker.report(rule::pipeline_feature, kVuid, site, "vertexAttributeRobustness or maintenance9",
                   Then{input, " without an attribute at location ", reading.slot.location}, on);
  });
}

void check_inputs(PipelineChecker& checker, const Shader& vertex,
                  std::span<const Attribute> sorted) {
  const std::span<const Port> ports = vertex[vertex.entry->inputs.ports];
  auto next = sorted.begin();
  for (const Slot& slot : vertex[vertex.entry->inputs.slots]) {
    if (slot.port >= ports.size()) continue;
    const Reading reading{vertex, ports[slot.port], slot};
    while (next != sorted.end() && next->location < slot.location) ++next;
    if (next != sorted.end() && next->location == slot.location) {
      if (const FormatRow* format = find_format(next->format))
        check_format(checker, reading, *format, 0);
      continue;
    }
    // A format of three or four 64-bit components fills the next location too.
    const bool follows = next != sorted.begin() && next[-1].location + 1 == slot.location;
    const FormatRow* before = follows ? find_format(next[-1].format) : nullptr;
    if (before != nullptr && before->width == kWideBits && before->components > 2) {
      check_format(checker, reading, *before, 4);
    } else {
      report_missing(checker, reading);
    }
  }
}

}  // namespace

void check_vertex_input(PipelineChecker& checker) {
  if (!checker.pipeline.attributes || (checker.stage_bits & kMesh) != 0) return;
  const std::span<const Attribute> given = *checker.pipeline.attributes;
  const std::span<Attribute> sorted = checker.arena.uninitialized<Attribute>(given.size());
  std::ranges::copy(given, sorted.begin());
  heap_sort(sorted, {}, &Attribute::location);
  for (size_t index = 1; index < sorted.size(); ++index) {
    if (sorted[index].location != sorted[index - 1].location) continue;
    checker.report(rule::attribute_repeated,
                   vuid::VkPipelineVertexInputStateCreateInfo_pVertexAttributeDescriptions_00617,
                   {}, sorted[index].location);
  }
  if (!sorted.empty()) {
    checker.for_each_device([&](const Device& on) {
      expect_at_most(checker, on, Key::maxVertexInputAttributes,
                     vuid::VkVertexInputAttributeDescription_location_00620, {},
                     int64_t{sorted.back().location} + 1, "locations of attributes");
    });
  }
  if (const Shader* vertex = checker.find_known(kVertex)) check_inputs(checker, *vertex, sorted);
}

}  // namespace spvet::pipeline
