#include "tools/cli/module_checker.h"

#include <algorithm>

#include "engine/diagnostics/merge.h"
#include "library/core/internal/rules.h"
#include "tools/cli/archive_options.h"
#include "tools/cli/automatic_target.h"
#include "tools/cli/describer.h"
#include "tools/cli/device_findings.h"
#include "tools/cli/inputs.h"
#include "tools/cli/needs_demand.h"
#include "tools/cli/needs_search.h"
#include "tools/cli/printable.h"
#include "tools/cli/specialization.h"
#include "tools/input/damage.h"
#include "tools/input/rules.h"

namespace spvet::cli {
namespace {

// The validator's last word on a damaged file is a symptom. This puts the cause in its place.
void name_damage(std::string_view module, Report& report) {
  const std::optional<input::Damage> damage = input::find_damage(module);
  if (!damage) return;
  const auto is_error = [](const Finding& finding) { return finding.level == Level::error; };
  const auto is_framing = [](const Finding& finding) {
    return is_one_of(finding.rule, &rule::module_size, &rule::unknown_opcode, &rule::word_count,
                     &rule::truncated);
  };
  auto symptom = std::find_if(report.findings.begin(), report.findings.end(), is_framing);
  const bool replaces = !damage->is_framed && symptom != report.findings.end();
  if (!replaces) symptom = std::find_if(report.findings.begin(), report.findings.end(), is_error);
  if (symptom == report.findings.end()) return;
  if (damage->is_framed && symptom->message.find("truncated") != std::string::npos) return;
  symptom->message = replaces ? damage->message : symptom->message + "; " + damage->message;
  symptom->help = damage->help;
  if (!replaces) return;
  symptom->lasting = {.message = damage->message};
  symptom->location = {symptom->location.instruction};
}

Report unsuited(const Report& report, const BadValue& problem) {
  return {.file = report.file,
          .entry = report.entry,
          .verdict = Verdict::failed,
          .reason = printable(report.path()) + ": " + problem.what(),
          .keys_found = report.keys_found};
}

bool is_of_every_device(const Diagnostic& diagnostic) {
  return diagnostic.device == Diagnostic::kEveryDevice;
}

}  // namespace

template <class Check>
KeptModule ModuleChecker::keep(std::span<const SpecValue> values, Report* own, Check check) {
  KeptModule kept;
  // A checker of its own, so that this one is as before even if memory runs out.
  ModuleChecker keeper(engine_, 0);
  keeper.kept_ = &kept;
  keeper.values_.assign(values.begin(), values.end());
  Report report = check(keeper);
  if (own != nullptr) (*own = report).limit_errors(max_errors_);
  kept.name = {std::move(report.file), std::move(report.entry)};
  kept.failure = std::move(report.reason);
  kept.target = report.target;
  kept.findings = std::move(report.findings);
  for (Finding& finding : kept.findings) {
    finding.location.module = kept.name;
    for (Note& note : finding.notes) note.location.module = kept.name;
  }
  return kept;
}

KeptModule ModuleChecker::keep_file(const std::string& path, std::string_view content,
                                    const Settings& settings, std::span<const SpecValue> values) {
  return keep(values, nullptr, [&](ModuleChecker& keeper) {
    return keeper.check_file(path, content, settings, audience_of(path));
  });
}

KeptModule ModuleChecker::keep_entry(const std::string& path, const input::ArchiveEntry& entry,
                                     const Settings& settings, const input::RecordedDevice& device,
                                     std::span<const SpecValue> values, Report* own) {
  return keep(values, own, [&](ModuleChecker& keeper) {
    return keeper.check_entry(path, entry, settings, device);
  });
}

// The validator goes on after a warning, so it is told that all errors are warnings.
std::span<const Diagnostic> ModuleChecker::validate_past_errors(Options options) {
  const std::span<const LevelOverride> wanted = options.levels;
  std::vector<LevelOverride> lowered{{.level = Level::warning, .group = Group::core}};
  for (LevelOverride chosen : wanted) {
    chosen.level = std::min(chosen.level, Level::warning);
    if (!api::lowers_essential_rule(chosen)) lowered.push_back(chosen);
  }
  options.levels = lowered;
  const std::span<const Diagnostic> found = engine_.validate(module_, options);
  restored_.assign(found.begin(), found.end());
  for (Diagnostic& diagnostic : restored_) diagnostic.level = level_of(diagnostic, wanted);
  return restored_;
}

std::span<const Diagnostic> ModuleChecker::validate(Options& options) {
  options.summarizes |= kept_ != nullptr;
  const std::span<const Diagnostic> found =
      looks_past_errors_ ? validate_past_errors(options) : engine_.validate(module_, options);
  if (kept_ == nullptr || !kept_->words.empty()) return found;
  const pipeline::Summary summary = api::summary_of(engine_.validator());
  if (!summary.exists()) return found;
  kept_->words.assign(summary.words().begin(), summary.words().end());
  // Every source place names its file with an OpString.
  if (origin_.text.empty() && !engine_.module().uses(Op::String)) return found;
  Describer describer(engine_.module(), options, origin_);
  for (const InstIndex inst : summary.cited()) {
    if (describer.has_source(inst)) kept_->places.push_back(describer.locate(inst));
  }
  return found;
}

Report ModuleChecker::check_file(const std::string& path, std::string_view content,
                                 const Settings& settings, input::Audience audience) {
  Report report{.file = path, .bytes = content.size(), .devices = settings.devices};
  origin_ = {.path = path, .identifies = settings.identifies, .root = settings.source_root};
  module_ = {};
  diagnostics_ = {};
  try {
    check_content(content, settings, audience, report);
  } catch (const BadValue& problem) {
    return unsuited(report, problem);
  }
  return report;
}

void ModuleChecker::check_content(std::string_view content, const Settings& settings,
                                  input::Audience audience, Report& report) {
  Options options = settings.options_with_levels();
  if (settings.devices != nullptr) options.target = settings.devices->target(settings);
  // Pipelines are Vulkan's, and its newest version rejects the least.
  if (kept_ != nullptr && settings.devices == nullptr &&
      settings.target_choice == TargetChoice::unstated) {
    options.target = vulkan_target(UINT8_MAX, true);
  }
  if (!input::is_binary(content)) {
    arrival_ = input::read_arrival(content, audience, options.target);
    if (arrival_.error || !arrival_.assembly.instruction_lines.empty()) origin_.text = content;
    origin_.instruction_lines = arrival_.assembly.instruction_lines;
    origin_.names = arrival_.assembly.names;
    if (arrival_.error) return add_problem(*arrival_.error, Level::error, report);
    if (arrival_.warning)
      add_problem(*arrival_.warning, level_of({arrival_.warning->rule}, settings.levels), report);
    content = arrival_.module;
  }
  if (settings.devices == nullptr) {
    report.target_is_default = settings.target_choice == TargetChoice::unstated;
    report.target_is_inferred = settings.target_choice == TargetChoice::automatic;
  }
  if (report.target_is_inferred) options.target = automatic_target(content);
  check_module(content, settings, options, report);
}

Report ModuleChecker::check_entry(const std::string& path, const input::ArchiveEntry& entry,
                                  const Settings& settings, const input::RecordedDevice& device) {
  Report report{.file = path, .entry = entry.name, .devices = settings.devices};
  origin_ = {.path = path,
             .is_in_archive = true,
             .identifies = settings.identifies,
             .root = settings.source_root};
  try {
    arrival_ = {.module = input::unpack_module(entry)};
  } catch (const input::ArchiveError& error) {
    add_problem({&rule::archive_entry_damaged,
                 std::string("the archive's entry is damaged: ") + error.what()},
                Level::error, report);
    return report;
  }
  report.bytes = arrival_.module.size();
  report.target_is_inferred =
      settings.devices == nullptr && settings.target_choice != TargetChoice::stated;
  try {
    check_module(arrival_.module, settings, archive_options(settings, device, arrival_.module),
                 report);
  } catch (const BadValue& problem) {
    return unsuited(report, problem);
  }
  return report;
}

void ModuleChecker::check_module(std::string_view module, const Settings& settings, Options options,
                                 Report& report) {
  module_ = module;
  looks_past_errors_ = settings.looks_past_errors;
  if (kept_ == nullptr) values_.clear();
  if (kept_ == nullptr && !settings.assignments.empty())
    values_ = specialize(settings.assignments, find_spec_constants(module), report.keys_found);
  if (settings.devices != nullptr) {
    check_on_devices(settings, report);
  } else {
    options.specialization = values_;
    options.finds_needs ? find_needs(options, report) : check_under(options, report);
  }
  if (report.verdict == Verdict::invalid && origin_.text.empty() && input::is_binary(module))
    name_damage(module, report);
}

void ModuleChecker::check_on_devices(const Settings& settings, Report& report) {
  report.target = settings.devices->target(settings).name;
  report.is_cached = true;
  DeviceFindings findings(*settings.devices, origin_, max_errors_);
  // With `only_needs`, it gives up on a finding that may depend on the target or the switches.
  // It also gives up if only one device at a time can tell which entry points are meant.
  const auto check = [&](const DeviceClass& group, bool only_needs) {
    Options options = group.options(settings);
    options.specialization = values_;
    const std::span<const Diagnostic> found = validate(options);
    report.is_cached &= engine_.hit_cache();
    if (only_needs && std::ranges::any_of(found, is_of_every_device)) return false;
    std::optional<api::FindingScopes> scopes;
    if (kept_ != nullptr && !std::ranges::all_of(found, is_of_every_device) &&
        engine_.module().entry_points.size() > 1) {
      if (group.devices.size() > 1) return false;
      scopes.emplace(engine_.validator());
    }
    findings.add(found, group, engine_.module(), options, scopes ? &*scopes : nullptr);
    return true;
  };
  for (const DeviceFamily& family : settings.devices->families) {
    if (family.classes.size() > 1 && !may_hide_findings(settings) && check(family.weakest, true))
      continue;
    for (const DeviceClass& group : family.classes) {
      if (check(group, false)) continue;
      for (size_t index = 0; index < group.devices.size(); ++index)
        check({group.offered, {group.devices[index]}, {group.places[index]}}, false);
    }
  }
  gathered_ = findings.finish(report);
  diagnostics_ = gathered_;
}

void ModuleChecker::find_needs(Options options, Report& report) {
  report.target_is_default = report.target_is_inferred = false;
  options = most_able_options(options);
  std::optional<std::vector<device::Need>> needs = find_all_needs(engine_, module_, options);
  if (!needs) return check_under(options, report);
  report.needs = std::move(*needs);
  device::Device least = Demand(report.needs).device();
  const auto is_met_by_least = [&](const device::Need& need) { return is_met(need, least); };
  if (std::ranges::all_of(report.needs, is_met_by_least)) return;
  // Let the rules say what no device can offer.
  least.set_name("any device");
  const device::Device* const devices[] = {&least};
  options.devices = devices;
  check_under(options, report);
}

void ModuleChecker::check_under(Options options, Report& report) {
  report.target = options.target.name;
  diagnostics_ = validate(options);
  report.is_cached = engine_.hit_cache();
  if (options.summarizes && kept_ == nullptr) {
    const std::span<const uint32_t> words = api::summary_of(engine_.validator()).words();
    report.summary.assign(words.begin(), words.end());
  }
  if (diagnostics_.empty()) return;
  Describer describer(engine_.module(), options, origin_);
  size_t errors = report.verdict == Verdict::invalid ? 1 : 0;
  for (const Diagnostic& diagnostic : diagnostics_) {
    ++report.counts[{diagnostic.rule, diagnostic.level}];
    if (diagnostic.level == Level::error && ++errors > max_errors_ && max_errors_ != 0) {
      ++report.omitted_errors;
    } else {
      report.findings.push_back(describer.describe(diagnostic));
    }
  }
  if (errors != 0) report.verdict = Verdict::invalid;
}

void ModuleChecker::add_problem(const input::Problem& problem, Level level, Report& report) const {
  if (level == Level::off) return;
  if (level == Level::error) report.verdict = Verdict::invalid;
  ++report.counts[{problem.rule, level}];
  Finding& finding = report.findings.emplace_back(
      Finding{problem.rule, level, problem.message,
              problem.help.empty() ? problem.rule->help : problem.help});
  if (problem.line != 0)
    finding.location.source = Locator({}, origin_).in_text(problem.line, problem.column);
  if (report.devices == nullptr) return;
  for (const device::Device* one : report.devices->devices) {
    if (level == Level::error) report.obstacles.emplace(finding.devices.size(), problem.rule->code);
    finding.device_places.push_back(static_cast<uint16_t>(finding.devices.size()));
    finding.devices.emplace_back(one->name);
  }
}

}  // namespace spvet::cli
