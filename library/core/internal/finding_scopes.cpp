#include "library/core/internal/finding_scopes.h"

#include "engine/analysis/specialization.h"
#include "library/core/internal/rules.h"

namespace spvet::api {
namespace {

using device::Need;
using device::Test;

// Vulkan wants the whole module to be valid once it is specialized.
bool is_about_the_values(const Diagnostic& diagnostic) {
  return diagnostic.is_specialized || is_about_a_values_size(diagnostic) ||
         is_one_of(diagnostic.rule->group, Group::essential, Group::core);
}

bool is_about_an_amount(const Need& need) {
  return is_one_of(need.requirement->test, Test::at_most, Test::at_least, Test::multiple_of);
}

// With these capabilities, any scope or size of a vector or matrix may be specialized.
bool can_values_ask_for_a_feature(const Module& module, InstIndex cause) {
  const Specialization* specialization = module.constants.specialization();
  return specialization == nullptr || specialization->causes().of(module.inst(cause)).size() != 0 ||
         module.has(Capability::CooperativeMatrixKHR, Capability::CooperativeMatrixNV,
                    Capability::CooperativeVectorNV, Capability::LongVectorEXT);
}

}  // namespace

FindingScopes::FindingScopes(const spvet_validator& validator) : module_(module_of(validator)) {
  for (const Need& need : validator.core.needs()) {
    if (is_met(need, *validator.options.devices.front())) continue;
    unmet_.emplace(Cause(need.requirement->rule, need.requirement->vuid.text, need.inst,
                         is_about_an_amount(need) ? need.amount : 0),
                   &need);
  }
}

FindingScope FindingScopes::of(const Diagnostic& diagnostic) const {
  using Kind = FindingScope::Kind;
  if (is_about_a_declaration(diagnostic)) return {Kind::module};
  const Arg& first = diagnostic.args[0];
  const auto amount = static_cast<int64_t>(first.kind == Arg::Kind::grouped ? first.number : 0);
  const auto [begin, end] =
      unmet_.equal_range({diagnostic.rule, diagnostic.vuid.text, diagnostic.inst, amount});
  const Test test = begin == end ? Test::never : begin->second->requirement->test;
  FindingScope scope{Kind::entry_points};
  for (auto found = begin; found != end; ++found) {
    if (found->second->entry != Need::kEveryEntry)
      scope.entry_points.push_back(found->second->entry);
  }
  if (!scope.entry_points.empty()) return scope;
  // A limit may be broken by the code of any entry point, so with several it is blamed on none.
  if (test == Test::any_of) {
    const bool may_follow_values =
        module_.uses(Decoration::SpecId) && can_values_ask_for_a_feature(module_, diagnostic.inst);
    scope.kind = may_follow_values ? Kind::any_use : Kind::module;
  } else if (module_.entry_points.size() == 1 || is_about_the_values(diagnostic)) {
    scope.kind = Kind::any_use;
  }
  return scope;
}

}  // namespace spvet::api
