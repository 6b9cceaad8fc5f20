// oneTBB and mimalloc. A build either links them in or loads them for the runs that repay them.
#pragma once

#include <mimalloc.h>

#include <cstdint>
#include <memory>

#include "library/platform/memory.h"
#include "tools/pool/pool.h"

namespace spvet::cli {

// Null where there is none.
std::unique_ptr<Pool> start_tbb_pool(uint32_t threads);

struct Mimalloc {
  void (*set_option)(mi_option_t option, long value) = nullptr;  // null where there is none
  platform::Memory memory;
};

Mimalloc find_mimalloc();

}  // namespace spvet::cli
