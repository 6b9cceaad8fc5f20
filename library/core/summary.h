// What is behind a spvet_summary.
#pragma once

#include <spvet/spvet.h>

#include "engine/pipeline/summary.h"
#include "library/core/memory.h"

// Its words follow it in the same allocation.
struct spvet_summary {
  spvet::api::Memory memory;
  spvet::pipeline::Summary view;
};
