// Memory for large modules, which would otherwise spend longer in page faults than in the rules.
#pragma once

#include "library/platform/memory.h"

namespace spvet::cli {

// Loads mimalloc, or gives malloc where there is none. For the main thread.
platform::Memory huge_page_memory();

}  // namespace spvet::cli
