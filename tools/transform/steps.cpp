#include "tools/transform/steps.h"

#include <stdexcept>
#include <string>

namespace spvet::transform {

Kind kind_named(std::string_view name) {
  std::string problem = "'" + std::string(name) + "' is no kind of step; expected one of";
  for (size_t index = 0; index < kKindNames.size(); ++index) {
    if (kKindNames[index] == name) return static_cast<Kind>(index);
    problem.append(" ").append(kKindNames[index]);
  }
  throw std::runtime_error(problem);
}

bool try_apply(const Step& step, Variant& variant) {
  return std::visit(
      [&](const auto& held) {
        if (!held.is_applicable(variant)) return false;
        held.apply(variant);
        return true;
      },
      step);
}

std::vector<Step> replay(std::span<const Step> steps, Variant& variant) {
  std::vector<Step> applied;
  for (const Step& step : steps) {
    if (try_apply(step, variant)) applied.push_back(step);
  }
  return applied;
}

}  // namespace spvet::transform
