// Sets of descriptor types.
#pragma once

#include <algorithm>
#include <cstdint>

#include "engine/pipeline/enumerants.h"

namespace spvet::pipeline {

// They follow the types of Vulkan 1.0, which are numbered like their bits.
inline constexpr DescriptorType kLaterTypes[] = {DescriptorType::inline_uniform_block,
                                                 DescriptorType::acceleration_structure,
                                                 DescriptorType::acceleration_structure_nv,
                                                 DescriptorType::partitioned_acceleration_structure,
                                                 DescriptorType::sample_weight_image,
                                                 DescriptorType::block_match_image,
                                                 DescriptorType::tensor,
                                                 DescriptorType::any_of_several};
inline constexpr uint32_t kFirstTypes = raw(DescriptorType::input_attachment) + 1;
// With one for all that are unknown.
inline constexpr uint32_t kTypeCount = kFirstTypes + std::size(kLaterTypes) + 1;

constexpr uint32_t number_of(DescriptorType type) {
  if (raw(type) < kFirstTypes) return raw(type);
  return kFirstTypes + static_cast<uint32_t>(std::ranges::find(kLaterTypes, type) - kLaterTypes);
}

template <class... Types>
constexpr uint32_t set_of(Types... types) {
  return ((1U << number_of(types)) | ...);
}

}  // namespace spvet::pipeline
