#include "library/platform/libraries.h"

#include <dlfcn.h>

namespace spvet::platform {

Library::Library(std::initializer_list<const char*> places) {
  for (const char* place : places) {
    if (handle_ == nullptr) handle_ = dlopen(place, RTLD_LAZY);
  }
}

void* Library::address_of(const char* name) const {
  return handle_ == nullptr ? nullptr : dlsym(handle_, name);
}

}  // namespace spvet::platform
