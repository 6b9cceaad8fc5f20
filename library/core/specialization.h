// From a caller's specialization to the engine's values.
#pragma once

#include <spvet/spvet.h>

#include "library/core/validator.h"

namespace spvet::api {

// Puts them at the start of the validator's `call_storage`, in order. Any result but SPVET_VALID
// is that of the call.
spvet_result hold_values(spvet_validator& validator, const spvet_specialization& given);

inline std::span<SpecValue> held_values(const spvet_validator& validator,
                                        const spvet_specialization& given) {
  return {reinterpret_cast<SpecValue*>(validator.call_storage.data()), given.entry_count};
}

}  // namespace spvet::api
