// What each rule finds, in a sentence that holds for all of its findings.
#pragma once

#include "engine/diagnostics/rule.h"

namespace spvet::cli {

// A test fails unless every rule has one.
const char* title_of(const Rule& rule);

}  // namespace spvet::cli
