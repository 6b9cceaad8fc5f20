// Shapes that only an invalid module can have.
#pragma once

#include "bench/shapes/shapes.h"

namespace spvet::bench {

std::span<const Shape> faulty_shapes();

}  // namespace spvet::bench
