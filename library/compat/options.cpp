#include <new>

#include "engine/option_tables.h"
#include "library/compat/api.h"
#include "library/core/internal/engine.h"

namespace spvet::compat {
namespace {

// As in SPIRV-Tools, turning a switch off also turns off the one that it implies.
void set_switch(Options& options, bool Options::*field, bool value) {
  options.*field = value;
  for (const Switch& row : kSwitches) {
    if (row.field == field && row.implies != nullptr) options.*row.implies = value;
  }
}

}  // namespace

SPVET_EXPORT ValidatorOptions* spvValidatorOptionsCreate() {
  return new (std::nothrow) ValidatorOptions;
}

SPVET_EXPORT void spvValidatorOptionsDestroy(ValidatorOptions* self) { delete self; }

SPVET_EXPORT void spvValidatorOptionsSetUniversalLimit(ValidatorOptions* self, uint32_t limit,
                                                       uint32_t value) {
  // spv_validator_limit has the order of SPVET_LIMIT_….
  api::set_limit(self->choices.limits, limit, value);
}

SPVET_EXPORT void spvValidatorOptionsSetFriendlyNames(ValidatorOptions* self, bool value) {
  self->friendly_names = value;
}

#define SPVET_SHIM(field, Name)                                                        \
  SPVET_EXPORT void spvValidatorOptionsSet##Name(ValidatorOptions* self, bool value) { \
    set_switch(self->choices, &Options::field, value);                                 \
  }
#define SPVET_SHIM_LAYOUT(field, Name)                                                  \
  SPVET_EXPORT void spvValidatorOptionsSet##Name(ValidatorOptions* self, uint32_t size, \
                                                 uint32_t alignment) {                  \
    self->choices.field = {size, alignment};                                            \
  }
#include "engine/options.inc"

}  // namespace spvet::compat
