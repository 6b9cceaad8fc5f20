#include "library/layer/findings.h"

#include <algorithm>

#include "library/core/internal/stage_findings.h"

namespace spvet::layer {

Finding::Finding(Level its_level, const Rule& rule, Vuid its_vuid, const std::string& place,
                 const std::string& message)
    : level(its_level),
      vuid(its_vuid),
      id(vuid.text != nullptr ? vuid.text : rule.code),
      text(place + ": " + message) {
  if (rule.help != nullptr) text.append("; help: ").append(rule.help);
  text.append(" [").append(rule.code) += "]";
  if (vuid.text != nullptr) text.append(" [").append(vuid.text) += "]";
}

std::string place_of(InstIndex inst) {
  return inst == InstIndex::none ? "" : ", instruction " + std::to_string(raw(inst));
}

void Reported::add(std::span<const Finding> findings) {
  for (const Finding& finding : findings) texts_.insert(finding.text);
}

void Reported::remove_from(std::vector<Finding>& findings) const {
  std::erase_if(findings, [&](const Finding& finding) { return texts_.contains(finding.text); });
}

void Analysis::select(const Use& use, std::vector<Finding>& selected) const {
  const auto is_used = [&](uint32_t index) {
    return (entries[index].stage & use.stage.bit) != 0 && entries[index].name == use.stage.entry;
  };
  for (const Pending& one : pending) {
    if ((one.entries.empty() || std::ranges::any_of(one.entries, is_used)) &&
        api::holds_in({.stages = use.neighbours}, use.stage, one.finding.vuid)) {
      selected.push_back(one.finding);
    }
  }
}

}  // namespace spvet::layer
