// The parts of a summary, as messages and reflection name them.
#pragma once

#include "engine/diagnostics/text_writer.h"
#include "engine/pipeline/summary.h"

namespace spvet::pipeline {

// Such as "array<2, vec4<f32>>" or "struct<f32, u32>". A long one ends in "...".
void describe_type(std::span<const TypePart> type, const TextWriter& out);

}  // namespace spvet::pipeline
