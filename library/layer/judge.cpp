#include "library/layer/judge.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include "engine/diagnostics/merge.h"
#include "library/core/internal/finding_scopes.h"
#include "library/core/internal/rules.h"
#include "library/layer/messengers.h"

namespace spvet::layer {
namespace {

constexpr Rule kBadValues{.code = "specialization-info", .group = Group::device};

spvet_result checked(spvet_result result) {
  if (result == SPVET_OUT_OF_MEMORY) throw std::bad_alloc();
  return result;
}

// Empty, or such as " at lights.frag:12".
std::string source_of(spvet_validator& validator, size_t index) {
  spvet_source source{.struct_size = sizeof source};
  spvet_diagnostic_source(&validator, index, &source);
  if (source.line == 0) return {};
  const std::string file(source.file_size == 0 ? std::string_view("<source>")
                                               : std::string_view(source.file, source.file_size));
  return " at " + printable(file) + ":" + std::to_string(source.line);
}

Finding finding_of(spvet_validator& validator, size_t index, Level level) {
  const Diagnostic& found = api::diagnostics_of(validator)[index];
  std::string text(spvet_diagnostic_named_message(&validator, index, nullptr, 0), '\0');
  spvet_diagnostic_named_message(&validator, index, text.data(), text.size() + 1);
  return {level, *found.rule, found.vuid, place_of(found.inst) + source_of(validator, index), text};
}

const spvet_specialization* as_ours(const VkSpecializationInfo* values) {
  return reinterpret_cast<const spvet_specialization*>(values);
}

Analysis analysis_of(const spvet_validator& validator) {
  const std::span<const uint32_t> summary = api::summary_of(validator).words();
  return {.summary = {summary.begin(), summary.end()},
          .follows_values = api::module_of(validator).uses(Decoration::SpecId)};
}

std::vector<Analysis::Entry> entries_of(const Module& module) {
  std::vector<Analysis::Entry> entries;
  for (const EntryPoint& point : module.entry_points) {
    entries.push_back({std::string(module.inst(point.inst).string(point.name_word)),
                       device::vulkan_stage(point.model)});
  }
  return entries;
}

}  // namespace

Judge::Judge(api::DeviceHandle device, const std::vector<RuleLevel>& levels)
    : device_(std::move(device)),
      own_levels_{{.level = Level::warning, .group = Group::pipeline}},
      late_levels_{{.level = Level::warning, .group = Group::core},
                   {.level = Level::warning, .group = Group::device}},
      together_(api::options_of(*device_)) {
  for (const RuleLevel& given : levels) {
    LevelOverride chosen;
    const spvet_status status = api::read_level({given.name.c_str(), given.level}, chosen);
    if (status == SPVET_OK) {
      add_level(chosen);
    } else {
      log_line("warning: ignoring the level of '" + given.name + "': " + spvet_status_text(status));
    }
  }
  for (LevelOverride chosen : late_levels_) {
    chosen.level = std::min(chosen.level, Level::warning);
    if (!api::lowers_essential_rule(chosen)) lenient_levels_.push_back(chosen);
  }
  // A SPIR-V version that is too new is the module's own fault: drivers cannot read it.
  together_.target_is_a_devices = false;
  together_.levels = own_levels_;
  alone_ = summarizing_ = together_;
  summarizing_.summarizes = true;
  lenient_ = summarizing_;
  alone_.devices = {};
  lenient_.levels = lenient_levels_;
}

// A core rule that only specialization breaks counts as one of the group `device`.
void Judge::add_level(const LevelOverride& chosen) {
  own_levels_.push_back(chosen);
  const bool is_group = chosen.rule == nullptr && chosen.vuid == Vuid::none;
  if (is_group && chosen.group == Group::core && chosen.level != Level::off) return;
  late_levels_.push_back(chosen);
  if (is_group && chosen.group == Group::device)
    late_levels_.push_back({.level = chosen.level, .group = Group::core});
}

Level Judge::late_level_of(Diagnostic diagnostic) const {
  if (diagnostic.rule->group == Group::essential) diagnostic.rule = &kBadValues;
  return level_of(diagnostic, late_levels_);
}

Judgement Judge::judge(spvet_validator& validator, const void* code, size_t size,
                       const VkSpecializationInfo* values, bool asks_cache) const {
  api::set_options(validator, asks_cache ? together_ : summarizing_);
  const spvet_result result =
      checked(spvet_validate_specialized(&validator, code, size, as_ours(values)));
  Judgement judgement{.is_from_cache = spvet_validator_hit_cache(&validator) != 0};
  if (result == SPVET_VALID && api::diagnostics_of(validator).empty()) {
    if (!asks_cache) judgement.analysis = std::make_shared<Analysis>(analysis_of(validator));
    return judgement;
  }

  api::set_options(validator, alone_);
  const bool is_valid = checked(spvet_validate(&validator, code, size)) == SPVET_VALID;
  const std::span<const Diagnostic> found = api::diagnostics_of(validator);
  const std::vector<Diagnostic> own(found.begin(), found.end());
  for (size_t index = 0; index < own.size(); ++index)
    judgement.findings.push_back(finding_of(validator, index, own[index].level));

  const auto analysis = std::make_shared<Analysis>();
  if (is_valid) {
    api::set_options(validator, lenient_);
    checked(spvet_validate_specialized(&validator, code, size, as_ours(values)));
    *analysis = analysis_of(validator);
    add_late_findings(validator, own, judgement.findings, *analysis);
  }
  judgement.analysis = analysis;
  return judgement;
}

std::vector<Finding> Judge::judge(spvet_validator& validator, const Parts& parts) const {
  api::set_options(validator, summarizing_);
  return check_parts(validator, parts);
}

void Judge::add_late_findings(spvet_validator& validator, std::span<const Diagnostic> own,
                              std::vector<Finding>& sure, Analysis& analysis) const {
  using Kind = api::FindingScope::Kind;
  const std::span<const Diagnostic> all = api::diagnostics_of(validator);
  if (all.empty()) return;
  std::set<std::tuple<const Rule*, InstIndex>> known;
  for (const Diagnostic& one : own) known.emplace(one.rule, one.inst);
  const api::FindingScopes scopes(validator);
  for (size_t index = 0; index < all.size(); ++index) {
    const Level level = late_level_of(all[index]);
    if (level == Level::off || known.contains({all[index].rule, all[index].inst})) continue;
    api::FindingScope scope = scopes.of(all[index]);
    if (scope.kind == Kind::module) {
      sure.push_back(finding_of(validator, index, level));
    } else if (scope.kind == Kind::any_use || !scope.entry_points.empty()) {
      analysis.pending.push_back(
          {finding_of(validator, index, level), std::move(scope.entry_points)});
    }
  }
  analysis.entries = entries_of(api::module_of(validator));
}

bool Judge::can_read(spvet_validator& validator, const VkSpecializationInfo& values,
                     std::vector<Finding>& findings) const {
  // Values are read before the code, so none is needed.
  const spvet_result result =
      checked(spvet_validate_specialized(&validator, nullptr, 0, as_ours(&values)));
  if (!is_one_of(result, SPVET_VALUE_REPEATED, SPVET_VALUE_OUTSIDE_DATA)) return true;
  if (const Level level = late_level_of({.rule = &kBadValues}); level != Level::off) {
    findings.emplace_back(level, kBadValues, Vuid::none, "",
                          result == SPVET_VALUE_REPEATED
                              ? "two entries of pSpecializationInfo have one constantID"
                              : "an entry of pSpecializationInfo does not lie within pData");
  }
  return false;
}

}  // namespace spvet::layer
