// What a finding of a validation with a device or values rests on. A module is made before anyone
// knows which of its entry points will be used, or with which values.
#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "library/core/internal/engine.h"

namespace spvet::api {

struct FindingScope {
  enum class Kind : uint8_t {
    module,        // it is a fault even if the module is never used
    any_use,       // of any entry point
    entry_points,  // it holds for those that are listed, and perhaps for others
  };

  Kind kind;
  std::vector<uint32_t> entry_points;
};

// For the last module of a validator that has one device and at least one diagnostic.
class FindingScopes {
 public:
  explicit FindingScopes(const spvet_validator& validator);

  FindingScope of(const Diagnostic& diagnostic) const;

 private:
  // The rule, the VUID and the place, and the amount if the message has it.
  using Cause = std::tuple<const Rule*, const char*, InstIndex, int64_t>;

  const Module& module_;
  std::multimap<Cause, const device::Need*> unmet_;
};

}  // namespace spvet::api
