// Which of a module's own findings hold for a stage of a pipeline.
#pragma once

#include "engine/pipeline/pipeline.h"

namespace spvet::api {

// Alone, a module is taken to have the flags that it needs, the device's own subgroup size, no
// geometry stage after it, and its own tessellation stages side by side.
// False for the VUID of a finding that rests on this, where the pipeline says otherwise.
bool holds_in(const pipeline::Pipeline& pipeline, const pipeline::Stage& stage, Vuid vuid);

}  // namespace spvet::api
