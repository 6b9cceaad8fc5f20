// What an image's format says of its texels.
#pragma once

#include <cstdint>

#include "engine/grammar/grammar.h"

namespace spvet {

// 1 for Unknown.
constexpr uint32_t format_components(ImageFormat format) {
  using enum ImageFormat;
  if (is_one_of(format, Rgba32f, Rgba16f, Rgba8, Rgba8Snorm, Rgba16, Rgb10A2, Rgba16Snorm, Rgba32i,
                Rgba16i, Rgba8i, Rgba32ui, Rgba16ui, Rgba8ui, Rgb10a2ui)) {
    return 4;
  }
  if (is_one_of(format, Rg32f, Rg16f, Rg16, Rg8, Rg16Snorm, Rg8Snorm, Rg32i, Rg16i, Rg8i, Rg32ui,
                Rg16ui, Rg8ui)) {
    return 2;
  }
  return format == R11fG11fB10f ? 3 : 1;
}

}  // namespace spvet
