#include "library/compat/validation/original.h"

#include "library/platform/symbols.h"

namespace spvet::compat {

void* find_original(const char* name) {
  // Decided once, so that an object is destroyed by the library that made it. A static
  // SPIRV-Tools may be linked in part.
  static const bool kIsThere = platform::find_namesake("spvContextCreate") != nullptr ||
                               platform::find_namesake("spvValidatorOptionsCreate") != nullptr;
  return kIsThere ? platform::find_namesake(name) : nullptr;
}

bool makes_the_contexts() { return find_original("spvContextCreate") == nullptr; }

}  // namespace spvet::compat
