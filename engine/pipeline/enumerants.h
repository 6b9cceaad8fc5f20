// The enumerations of Vulkan that describe a pipeline. Every value is Vulkan's own.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "engine/device/registry.h"
#include "engine/module/type.h"

namespace spvet::pipeline {

enum StageBit : uint32_t {
  kVertex = 0x1,
  kTessellationControl = 0x2,
  kTessellationEvaluation = 0x4,
  kGeometry = 0x8,
  kFragment = 0x10,
  kCompute = 0x20,
  kTask = 0x40,
  kMesh = 0x80,
  kRayGeneration = 0x100,
  kAnyHit = 0x200,
  kClosestHit = 0x400,
  kMiss = 0x800,
  kIntersection = 0x1000,
  kCallable = 0x2000,
  kRayTracingStages = 0x3F00,
  kAllStages = 0x7FFFFFFF,
};

enum class DescriptorType : uint32_t {
  sampler = 0,
  combined_image_sampler = 1,
  sampled_image = 2,
  storage_image = 3,
  uniform_texel_buffer = 4,
  storage_texel_buffer = 5,
  uniform_buffer = 6,
  storage_buffer = 7,
  uniform_buffer_dynamic = 8,
  storage_buffer_dynamic = 9,
  input_attachment = 10,
  inline_uniform_block = 1000138000,
  acceleration_structure = 1000150000,
  acceleration_structure_nv = 1000165000,
  any_of_several = 1000351000,  // VK_DESCRIPTOR_TYPE_MUTABLE_EXT
  sample_weight_image = 1000440000,
  block_match_image = 1000440001,
  tensor = 1000460000,
  partitioned_acceleration_structure = 1000570000,
};

enum class Topology : uint32_t { point_list = 0, patch_list = 10 };
enum class Format : uint32_t {};

enum class Enumeration : uint8_t { stage, stage_flag, descriptor_type, format, topology };

// Such as "VK_FORMAT_".
std::string_view prefix_of(Enumeration enumeration);
// Without that prefix, such as "R32_SFLOAT" and "MESH_BIT_EXT". Aliases follow all other names.
// The formats are those that a vertex attribute can have.
std::span<const device::Named> names_of(Enumeration enumeration);
// Empty if it has none. A stage's is without "_BIT" and what follows.
std::string_view name_of(Enumeration enumeration, uint32_t value);

// What a shader reads from a vertex attribute.
struct FormatRow {
  Format format;
  uint8_t scalar;  // a ScalarBit
  uint8_t width;   // of its widest component
  uint8_t components;
};

// Null for a format that no vertex attribute has.
const FormatRow* find_format(Format format);

struct EnumerationRow {
  std::string_view prefix;
  std::span<const device::Named> names;
};

namespace tables {
extern const std::span<const EnumerationRow> kEnumerations;
extern const std::span<const FormatRow> kFormats;  // sorted
}  // namespace tables

}  // namespace spvet::pipeline
