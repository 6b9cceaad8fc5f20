// Plain threads, for runs that would be over before oneTBB had started.
#pragma once

#include <memory>

#include "tools/pool/pool.h"

namespace spvet::cli {

// The caller counts as one. The others start as work waits for them, and last as long as the
// process.
std::shared_ptr<Pool> make_crew(uint32_t threads);

}  // namespace spvet::cli
