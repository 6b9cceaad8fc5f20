#include "library/compat/validation/original.h"

#include <string_view>

#include "engine/base/compiler.h"
#include "library/platform/symbols.h"

// A program that links SPIRV-Tools statically exports only what a library refers to. The references
// are weak, since a release may lack some, and a process all.
#define SPVET_REFER(symbol) \
  extern "C" void symbol(); \
  SPVET_PRAGMA(weak symbol)
SPVET_REFER(SPVET_SET_CONSUMER)
SPVET_REFER(spvValidatorOptionsSetUniversalLimit)
SPVET_REFER(spvValidatorOptionsSetFriendlyNames)
#define SPVET_SHIM(field, Name) SPVET_REFER(spvValidatorOptionsSet##Name)
#define SPVET_SHIM_LAYOUT SPVET_SHIM
#include "engine/options.inc"

namespace spvet::compat {

void* find_original(const char* name) {
  const struct {
    std::string_view name;
    void (*function)();
  } references[] = {
#define SPVET_ROW(symbol) {SPVET_SPELLING(symbol), symbol},
#define SPVET_SHIM(field, Name) SPVET_ROW(spvValidatorOptionsSet##Name)
#define SPVET_SHIM_LAYOUT SPVET_SHIM
      SPVET_ROW(SPVET_SET_CONSUMER) SPVET_SHIM(, UniversalLimit) SPVET_SHIM(, FriendlyNames)
#include "engine/options.inc"
  };
  for (const auto& reference : references) {
    if (reference.name == name && reference.function != nullptr)
      return reinterpret_cast<void*>(reference.function);
  }
  // A plug-in may have brought it along since.
  return platform::find_in_any_library(name);
}

bool makes_the_contexts() { return false; }

}  // namespace spvet::compat
