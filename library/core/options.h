// How the public options map to the engine's.
#pragma once

#include <spvet/spvet.h>

#include <array>

#include "engine/options.h"
#include "library/core/hash.h"

namespace spvet::api {

struct Switch {
  uint32_t flag;
  bool Options::*field;
};

inline constexpr Switch kSwitches[] = {
    {SPVET_VERDICT_ONLY, &Options::verdict_only},
    {SPVET_RELAX_BLOCK_LAYOUT, &Options::relax_block_layout},
    {SPVET_UNIFORM_BUFFER_STANDARD_LAYOUT, &Options::uniform_buffer_standard_layout},
    {SPVET_SCALAR_BLOCK_LAYOUT, &Options::scalar_block_layout},
    {SPVET_WORKGROUP_SCALAR_BLOCK_LAYOUT, &Options::workgroup_scalar_block_layout},
    {SPVET_SKIP_BLOCK_LAYOUT, &Options::skip_block_layout},
    {SPVET_ALLOW_LOCALSIZEID, &Options::allow_localsizeid},
    {SPVET_ALLOW_OFFSET_TEXTURE_OPERAND, &Options::allow_offset_texture_operand},
    {SPVET_ALLOW_VULKAN_32_BIT_BITWISE, &Options::allow_vulkan_32_bit_bitwise},
    {SPVET_RELAX_STRUCT_STORE, &Options::relax_struct_store},
    {SPVET_RELAX_LOGICAL_POINTER, &Options::relax_logical_pointer},
    {SPVET_BEFORE_HLSL_LEGALIZATION & ~SPVET_RELAX_LOGICAL_POINTER,
     &Options::before_hlsl_legalization}};

// In the order of SPVET_LIMIT_….
inline constexpr uint32_t Limits::*kLimits[] = {&Limits::struct_members,
                                                &Limits::struct_depth,
                                                &Limits::local_variables,
                                                &Limits::global_variables,
                                                &Limits::switch_branches,
                                                &Limits::function_args,
                                                &Limits::control_flow_nesting_depth,
                                                &Limits::access_chain_indexes,
                                                &Limits::id_bound};

inline auto public_limits(const Limits& limits) {
  std::array<spvet_limit, std::size(kLimits)> all{};
  for (uint32_t kind = 0; kind < all.size(); ++kind) all[kind] = {kind, limits.*kLimits[kind]};
  return all;
}

struct Descriptor {
  spvet_descriptor_layout spvet_options::*given;
  DescriptorLayout Options::*field;
};

inline constexpr Descriptor kDescriptors[] = {
    {&spvet_options::buffer_descriptor, &Options::buffer_descriptor},
    {&spvet_options::image_descriptor, &Options::image_descriptor},
    {&spvet_options::sampler_descriptor, &Options::sampler_descriptor},
    {&spvet_options::tensor_descriptor, &Options::tensor_descriptor}};

// Checks the levels, but leaves it to the caller to store them.
spvet_status read_options(const spvet_options& given, Options& options);
spvet_status read_level(const spvet_rule_level& given, LevelOverride& chosen);
uint32_t flags_of(const Options& options);

// Of the fingerprint and every option.
Hash hash_options(const Options& options);

}  // namespace spvet::api
