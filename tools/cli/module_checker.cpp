#include "tools/cli/module_checker.h"

#include <algorithm>

#include "engine/diagnostics/merge.h"
#include "tools/cli/archive_options.h"
#include "tools/cli/automatic_target.h"
#include "tools/cli/describer.h"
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
  if (replaces) symptom->location = {symptom->location.instruction};
}

}  // namespace

Report ModuleChecker::check_file(const std::string& path, std::string_view content,
                                 const Settings& settings, input::Audience audience) {
  Report report{.file = path, .bytes = content.size()};
  Options options = settings.options_with_levels();
  origin_ = {.path = path};
  module_ = {};
  diagnostics_ = {};
  if (!input::is_binary(content)) {
    arrival_ = input::read_arrival(content, audience, options.target);
    if (arrival_.error || !arrival_.assembly.instruction_lines.empty()) origin_.text = content;
    origin_.instruction_lines = arrival_.assembly.instruction_lines;
    origin_.names = arrival_.assembly.names;
    if (arrival_.error) {
      add_problem(*arrival_.error, Level::error, report);
      return report;
    }
    if (arrival_.warning)
      add_problem(*arrival_.warning, level_of({arrival_.warning->rule}, settings.levels), report);
    content = arrival_.module;
  }
  report.target_is_default = settings.target_choice == TargetChoice::unstated;
  report.target_is_inferred = settings.target_choice == TargetChoice::automatic;
  if (report.target_is_inferred) options.target = automatic_target(content);
  check_module(content, options, report);
  return report;
}

Report ModuleChecker::check_entry(const std::string& path, const input::ArchiveEntry& entry,
                                  const Settings& settings, const input::RecordedDevice& device) {
  Report report{.file = path, .entry = entry.name};
  origin_ = {.path = path, .is_in_archive = true};
  try {
    arrival_ = {.module = input::unpack_module(entry)};
  } catch (const input::ArchiveError& error) {
    add_problem({&rule::archive_entry_damaged,
                 std::string("the archive's entry is damaged: ") + error.what()},
                Level::error, report);
    return report;
  }
  report.bytes = arrival_.module.size();
  report.target_is_inferred = settings.target_choice != TargetChoice::stated;
  check_module(arrival_.module, archive_options(settings, device, arrival_.module), report);
  return report;
}

void ModuleChecker::check_module(std::string_view module, const Options& options, Report& report) {
  module_ = module;
  report.target = options.target.name;
  diagnostics_ = engine_.validate(module, options);
  report.is_cached = engine_.hit_cache();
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
  if (errors == 0) return;
  report.verdict = Verdict::invalid;
  if (origin_.text.empty() && input::is_binary(module)) name_damage(module, report);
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
}

}  // namespace spvet::cli
