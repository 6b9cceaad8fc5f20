// Everything a caller can choose about a validation.
#pragma once

#include <cstdint>
#include <span>

#include "engine/diagnostics/rule.h"
#include "engine/target.h"

namespace spvet {

// The defaults are SPIR-V's universal limits.
struct Limits {
  uint32_t struct_members = 16383;
  uint32_t struct_depth = 255;
  uint32_t local_variables = 524287;
  uint32_t global_variables = 65535;
  uint32_t switch_branches = 16383;
  uint32_t function_args = 255;
  uint32_t control_flow_nesting_depth = 1023;
  uint32_t access_chain_indexes = 255;
  uint32_t id_bound = 0x3FFFFF;
};

// Zero where the device's value is not known.
struct DescriptorLayout {
  uint32_t size = 0;
  uint32_t alignment = 0;
};

// Sets the level of one rule, else of one VUID, else of a group.
struct LevelOverride {
  Level level = Level::error;
  const Rule* rule = nullptr;
  Vuid vuid;
  bool by_number = false;  // of every VUID with its number
  Group group = Group::core;
};

struct Options {
  Target target;
  Limits limits;

  bool relax_logical_pointer = false;
  bool relax_block_layout = false;
  bool uniform_buffer_standard_layout = false;
  bool scalar_block_layout = false;
  bool workgroup_scalar_block_layout = false;
  bool skip_block_layout = false;
  bool relax_struct_store = false;
  bool allow_localsizeid = false;
  bool allow_offset_texture_operand = false;
  bool allow_vulkan_32_bit_bitwise = false;
  bool before_hlsl_legalization = false;  // callers set relax_logical_pointer with it

  DescriptorLayout buffer_descriptor;
  DescriptorLayout image_descriptor;
  DescriptorLayout sampler_descriptor;
  DescriptorLayout tensor_descriptor;

  // The last match counts. With none, core rules are errors and the others are off.
  std::span<const LevelOverride> levels;

  // Stops at the first error, and keeps no diagnostics.
  bool verdict_only = false;
  // In units of about the cost of checking one word; 0 is no limit. With a limit, all work is on
  // the caller's thread, so that the outcome follows from the module and the options alone.
  uint64_t work_budget = 0;

  // Off only in the tests that compare the fast paths with the general one.
  bool fast_paths = true;
};

}  // namespace spvet
