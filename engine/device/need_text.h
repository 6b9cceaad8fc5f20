// Names what a device could offer.
#pragma once

#include "engine/device/needs.h"
#include "engine/diagnostics/text_writer.h"

namespace spvet::device {

// Such as "shaderInt8, VK_KHR_8bit_storage or Vulkan 1.2".
void describe_remedies(const Remedies& remedies, const TextWriter& out);
// Such as "a 16 by 8 accumulator of f32 in Subgroup scope".
void describe_shape(const WantedShape& shape, const TextWriter& out);

}  // namespace spvet::device
