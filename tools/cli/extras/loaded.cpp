#include <exception>
#include <stdexcept>

#include "library/platform/libraries.h"
#include "library_places.h"
#include "tools/cli/extras.h"

namespace spvet::cli {
namespace {

// Hands the pool's failure to this runtime's handler.
void terminate_with(const char* reason) {
  try {
    throw std::runtime_error(reason);
  } catch (...) {
    std::terminate();
  }
}

}  // namespace

std::unique_ptr<Pool> start_tbb_pool(uint32_t threads) {
  const platform::Library library({SPVET_POOL_PLACES});
  auto* start = library.find<decltype(spvet_start_pool_1)>("spvet_start_pool_1");
  return std::unique_ptr<Pool>(start == nullptr ? nullptr : start(threads, terminate_with));
}

Mimalloc find_mimalloc() {
  const platform::Library library({SPVET_MIMALLOC_PLACES});
  return {library.find<void(mi_option_t, long)>("mi_option_set"),
          {library.find<void*(size_t)>("mi_malloc"), library.find<void(void*)>("mi_free")}};
}

}  // namespace spvet::cli
