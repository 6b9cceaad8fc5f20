#include "tools/cli/huge_pages.h"

#include "tools/cli/extras.h"

namespace spvet::cli {

platform::Memory huge_page_memory() {
  const Mimalloc mimalloc = find_mimalloc();
  if (mimalloc.set_option == nullptr) return {};
  mimalloc.set_option(mi_option_large_os_pages, 1);
  // Or each further thread would begin on small pages.
  mimalloc.set_option(mi_option_eager_commit_delay, 0);
  return mimalloc.memory;
}

}  // namespace spvet::cli
