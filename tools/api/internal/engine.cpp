#include "tools/api/internal/engine.h"

#include <stdexcept>
#include <vector>

#include "tools/api/options.h"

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

void set_options(spvet_validator& validator, const Options& options) {
  const auto limits = public_limits(options.limits);
  std::vector<spvet_rule_level> levels;
  for (const LevelOverride& chosen : options.levels) {
    levels.push_back({name_of(chosen), raw(chosen.level)});
  }
  spvet_options given{.struct_size = sizeof given,
                      .flags = flags_of(options),
                      .work_budget = options.work_budget,
                      .target = options.target.name,
                      .limits = limits.data(),
                      .limit_count = limits.size(),
                      .levels = levels.data(),
                      .level_count = levels.size()};
  for (const Descriptor& descriptor : kDescriptors) {
    const DescriptorLayout& layout = options.*descriptor.field;
    given.*descriptor.given = {layout.size, layout.alignment};
  }
  expect_ok(spvet_validator_set_options(&validator, &given));
}

}  // namespace spvet::api
