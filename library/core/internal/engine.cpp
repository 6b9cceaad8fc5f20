#include "library/core/internal/engine.h"

#include <algorithm>
#include <stdexcept>

#include "library/core/option_identity.h"
#include "library/core/rule_names.h"

namespace spvet::api {
namespace {

void expect_ok(spvet_status status) {
  if (status == SPVET_ERROR_NO_MEMORY) throw std::bad_alloc();
  if (status != SPVET_OK) throw std::invalid_argument(spvet_status_text(status));
}

}  // namespace

ValidatorHandle create_validator(const Options& options, const spvet_host* host) {
  spvet_validator* made = nullptr;
  expect_ok(spvet_validator_create(nullptr, host, &made));
  ValidatorHandle validator(made);
  set_options(*validator, options);
  return validator;
}

DeviceHandle create_device(const spvet_device_info& info) {
  spvet_device* made = nullptr;
  expect_ok(spvet_device_create(&info, nullptr, &made));
  return DeviceHandle(made);
}

void set_options(spvet_validator& validator, const Options& options) {
  // The old ones may be gone, or have changed in place.
  borrow_options(validator, options);
  if (are_same(validator.options, options)) return;
  if (std::any_of(options.levels.begin(), options.levels.end(), lowers_essential_rule))
    expect_ok(SPVET_ERROR_ESSENTIAL_RULE);
  expect_ok(adopt_options(validator, options));
}

std::span<const pipeline::Finding> check_pipeline(spvet_validator& validator,
                                                  const pipeline::Pipeline& pipeline) {
  if (validator.core.check(pipeline, validator.options) == Outcome::out_of_memory)
    throw std::bad_alloc();
  return validator.core.pipeline_findings();
}

}  // namespace spvet::api
