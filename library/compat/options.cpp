#include <new>

#include "engine/grammar/grammar.h"
#include "engine/option_tables.h"
#include "library/compat/validation/objects.h"
#include "library/compat/validation/original.h"

namespace spvet::compat {
namespace {

// Null if they are those of a SPIRV-Tools that is too old to have the caller's setter.
OwnOptions* own(ValidatorOptions* self) {
  return are_options_own() ? reinterpret_cast<OwnOptions*>(self) : nullptr;
}

// As in SPIRV-Tools, turning a switch off also turns off the one that it implies.
void set_switch(OwnOptions& options, bool Options::*chosen, bool value) {
  bool Options::*implied = nullptr;
  for (const Switch& row : kSwitches) {
    if (row.field == chosen) implied = row.implies;
  }
#define SPVET_SHIM(field, Name) \
  if (is_one_of(&Options::field, chosen, implied)) options.field = value;
#include "engine/options.inc"
}

}  // namespace

SPVET_EXPORT ValidatorOptions* spvValidatorOptionsCreate() {
  SPVET_DEFER(spvValidatorOptionsCreate, );
  return reinterpret_cast<ValidatorOptions*>(new (std::nothrow) OwnOptions);
}

SPVET_EXPORT void spvValidatorOptionsDestroy(ValidatorOptions* self) {
  SPVET_DEFER(spvValidatorOptionsDestroy, self);
  delete own(self);
}

SPVET_EXPORT void spvValidatorOptionsSetUniversalLimit(ValidatorOptions* self, uint32_t limit,
                                                       uint32_t value) {
  SPVET_DEFER(spvValidatorOptionsSetUniversalLimit, self, limit, value);
  OwnOptions* options = own(self);
  if (options != nullptr && limit < kLimitCount) options->limits[limit] = value;
}

SPVET_EXPORT void spvValidatorOptionsSetFriendlyNames(ValidatorOptions* self, bool value) {
  SPVET_DEFER(spvValidatorOptionsSetFriendlyNames, self, value);
  if (OwnOptions* options = own(self)) options->friendly_names = value;
}

#define SPVET_SHIM(field, Name)                                                        \
  SPVET_EXPORT void spvValidatorOptionsSet##Name(ValidatorOptions* self, bool value) { \
    SPVET_DEFER(spvValidatorOptionsSet##Name, self, value);                            \
    if (OwnOptions* options = own(self)) set_switch(*options, &Options::field, value); \
  }
#define SPVET_SHIM_LAYOUT(field, Name)                                                  \
  SPVET_EXPORT void spvValidatorOptionsSet##Name(ValidatorOptions* self, uint32_t size, \
                                                 uint32_t alignment) {                  \
    SPVET_DEFER(spvValidatorOptionsSet##Name, self, size, alignment);                   \
    if (OwnOptions* options = own(self)) options->field = {size, alignment};            \
  }
#include "engine/options.inc"

}  // namespace spvet::compat
