#include "library/platform/symbols.h"

#include <dlfcn.h>
#include <link.h>

#include <string>
#include <vector>

namespace spvet::platform {
namespace {

bool is_defined_elsewhere(void* function) {
  static const char kHere = 0;
  Dl_info ours{};
  Dl_info theirs{};
  void* symbol = nullptr;
  if (dladdr(&kHere, &ours) == 0 || dladdr1(function, &theirs, &symbol, RTLD_DL_SYMENT) == 0)
    return false;
  // A program at a fixed address exports a stub for each function whose address it takes.
  const bool is_stub = symbol != nullptr && static_cast<ElfW(Sym)*>(symbol)->st_shndx == SHN_UNDEF;
  return theirs.dli_fbase != ours.dli_fbase && !is_stub;
}

}  // namespace

void* find_namesake(const char* name) {
  for (void* scope : {RTLD_DEFAULT, RTLD_NEXT}) {
    void* function = dlsym(scope, name);
    if (function != nullptr && is_defined_elsewhere(function)) return function;
  }
  dlerror();  // or the program would take it for its own
  return nullptr;
}

void* find_in_any_library(const char* name) {
  // Opening one during the walk would take the loader's locks in the wrong order.
  std::vector<std::string> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* library, size_t /*size*/, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(library->dlpi_name);
        return 0;
      },
      &paths);
  void* function = nullptr;
  for (const std::string& path : paths) {
    void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (library == nullptr) continue;
    function = dlsym(library, name);
    dlclose(library);
    if (function != nullptr) break;
  }
  dlerror();
  return function;
}

}  // namespace spvet::platform
