#include "library/core/internal/engine.h"

#include <algorithm>
#include <cstring>
#include <stdexcept>
#include <vector>

#include "library/core/options.h"
#include "library/core/rule_names.h"

namespace spvet::api {
namespace {

void expect_ok(spvet_status status) {
  if (status == SPVET_ERROR_NO_MEMORY) throw std::bad_alloc();
  if (status != SPVET_OK) throw std::invalid_argument(spvet_status_text(status));
}

bool are_same(const Options& a, const Options& b) {
  const auto is_same_descriptor = [&](const Descriptor& descriptor) {
    return std::memcmp(&(a.*descriptor.field), &(b.*descriptor.field), sizeof(DescriptorLayout)) ==
           0;
  };
  const auto is_same_level = [](const LevelOverride& x, const LevelOverride& y) {
    return x.level == y.level && x.rule == y.rule && x.vuid == y.vuid &&
           x.by_number == y.by_number && x.group == y.group;
  };
  return std::strcmp(a.target.name, b.target.name) == 0 && flags_of(a) == flags_of(b) &&
         a.work_budget == b.work_budget && std::memcmp(&a.limits, &b.limits, sizeof(Limits)) == 0 &&
         std::ranges::all_of(kDescriptors, is_same_descriptor) &&
         std::ranges::equal(a.levels, b.levels, is_same_level);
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
  if (are_same(validator.options, options)) return;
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
