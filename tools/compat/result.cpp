#include "tools/compat/result.h"

namespace spvet::compat {

const Diagnostic& leading_error(std::span<const Diagnostic> errors) { return errors.front(); }

Result result_of(const Module& /*module*/, const Diagnostic& error) {
  // In the order of Fault.
  constexpr Result kResults[] = {
      Result::invalid_data,      Result::invalid_id,     Result::invalid_binary,
      Result::invalid_cfg,       Result::invalid_layout, Result::invalid_capability,
      Result::missing_extension, Result::wrong_version,  Result::invalid_value};
  return kResults[raw(error.rule->fault)];
}

}  // namespace spvet::compat
