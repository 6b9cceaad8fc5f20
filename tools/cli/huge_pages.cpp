#include "tools/cli/huge_pages.h"

#include <mimalloc.h>

#include "library/platform/libraries.h"
#include "library_places.h"

namespace spvet::cli {

platform::Memory huge_page_memory() {
  const platform::Library mimalloc({SPVET_MIMALLOC_PLACES});
  auto* set = mimalloc.find<void(mi_option_t, long)>("mi_option_set");
  if (set == nullptr) return {};
  set(mi_option_large_os_pages, 1);
  set(mi_option_eager_commit_delay, 0);  // or each further thread would begin on small pages
  return {mimalloc.find<void*(size_t)>("mi_malloc"), mimalloc.find<void(void*)>("mi_free")};
}

}  // namespace spvet::cli
