// Makes a module's summary.
#pragma once

#include "engine/pipeline/summary.h"
#include "passes/framework/checker.h"

namespace spvet {

// The module must be valid, and specialized. The summary lasts as long as it does.
pipeline::Summary summarize(Checker& checker);

}  // namespace spvet
