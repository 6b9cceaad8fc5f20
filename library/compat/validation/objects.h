// Contexts and options. They are opaque to callers, but SPIRV-Tools' optimizer makes, reads and
// copies them by itself. So where that library is present they are its own, and its setters show
// where each field lies. Where it is not, they have the layout of its release 2026.4, since a
// plug-in may bring it later.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/options.h"
#include "library/compat/api.h"

namespace spvet::compat {

struct OwnContext {
  Environment environment;
  Consumer consumer;
};

inline constexpr uint32_t kLimitCount = 9;

struct OwnOptions {
  OwnOptions();

  std::array<uint32_t, kLimitCount> limits{};  // in the order of spv_validator_limit
  bool relax_struct_store = false;
  bool relax_logical_pointer = false;
  bool relax_block_layout = false;
  bool uniform_buffer_standard_layout = false;
  bool scalar_block_layout = false;
  bool workgroup_scalar_block_layout = false;
  bool skip_block_layout = false;
  bool allow_localsizeid = false;
  bool allow_offset_texture_operand = false;
  bool allow_vulkan_32_bit_bitwise = false;
  bool before_hlsl_legalization = false;
  bool friendly_names = true;
  DescriptorLayout buffer_descriptor;
  DescriptorLayout image_descriptor;
  DescriptorLayout sampler_descriptor;
  DescriptorLayout tensor_descriptor;
};

// It comes first in every release.
inline Environment environment_of(const Context* context) {
  return *reinterpret_cast<const Environment*>(context);
}

// Null if there is no context, or no telling where it keeps one.
Consumer* consumer_of(Context* context);
const Consumer* consumer_of(const Context* context);

// Whether the options of this process are OwnOptions, for want of another's.
bool are_options_own();
// How many of their first bytes `read_options` looks at.
size_t options_size();
// Null stands for the defaults, which also fill in what an older release lacks.
OwnOptions read_options(const ValidatorOptions* options);
Options engine_options(const OwnOptions& options, const Target& target);

}  // namespace spvet::compat
