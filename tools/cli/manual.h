// The source and help of every rule, which the libraries leave out.
#pragma once

#include "engine/diagnostics/rule.h"

namespace spvet::cli {

const RuleEntry& manual_entry(const Rule& rule);

}  // namespace spvet::cli
