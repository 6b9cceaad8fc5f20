#include "tools/cli/extras.h"

namespace spvet::cli {

std::unique_ptr<Pool> start_tbb_pool(uint32_t threads) {
  return std::unique_ptr<Pool>(spvet_start_pool_1(threads, nullptr));
}

Mimalloc find_mimalloc() { return {mi_option_set, {mi_malloc, mi_free}}; }

}  // namespace spvet::cli
