#include "tools/cli/printer.h"

#include <cstdio>
#include <utility>

#include "library/platform/environment.h"
#include "tools/cli/printable.h"
#include "tools/cli/report_github.h"
#include "tools/cli/report_sarif.h"

namespace spvet::cli {
namespace {

using platform::errors_go_to_capable_terminal;
using platform::errors_go_to_terminal;
using platform::variable;

void write_out(std::string& text, std::FILE* stream) {
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stream);
  text.clear();
}

}  // namespace

TextStyle text_style(Color color) {
  return {.color = color == Color::always ||
                   (color == Color::automatic && variable("NO_COLOR").empty() &&
                    errors_go_to_capable_terminal())};
}

Printer::Printer(const Validate& command, const std::vector<Input>& inputs, uint64_t total_weight,
                 Clock::time_point start, const SourceRoot* root)
    : command_(command),
      root_(root),
      start_(start),
      is_terminal_(errors_go_to_terminal()),
      is_one_file_(inputs.size() == 1 &&
                   (command.paths.empty() || command.paths[0] == inputs[0].path)),
      style_(text_style(command.color)),
      bar_(!command.quiet && errors_go_to_capable_terminal()),
      total_weight_(total_weight) {
  style_.warnings = !command.quiet;
  if (!command.report_file.empty()) style_.color = command.color == Color::always;
  if (command.format == Format::sarif) for_output_ = sarif_opening();
  if (command.format == Format::html) for_output_ = HtmlPage::opening();
}

Rendered Printer::render(Report&& report) const {
  if (baseline_ != nullptr && !report.findings.empty()) return {std::move(report)};
  return put_into_words(std::move(report));
}

void Printer::sift(Rendered& result) {
  const bool is_put_off = !result.report.findings.empty();
  baseline_->sift(result.report);
  if (is_put_off) result = put_into_words(std::move(result.report));
}

Rendered Printer::put_into_words(Report&& report) const {
  std::string output;
  if (command_.format == Format::junit) {
    output = as_junit_case(report);
  } else if (command_.format == Format::github) {
    output = as_github_annotations(report, style_.warnings, root_);
  } else if (command_.format == Format::html) {
    output = as_html_findings(report);
  } else if (command_.format == Format::jsonl && report.verdict == Verdict::failed &&
             command_.reports_unreadable) {
    output = as_json_line(report);
  } else if (report.verdict == Verdict::failed || report.verdict == Verdict::empty) {
    return {std::move(report)};
  } else if (command_.format == Format::text) {
    output = as_text(report, style_);
  } else if (command_.format == Format::spirv_val) {
    output = as_spirv_val_text(report, !is_one_file_);
  } else {
    output =
        command_.format == Format::jsonl ? as_json_line(report) : as_sarif_results(report, root_);
  }
  report.findings = std::vector<Finding>();
  return {std::move(report), std::move(output)};
}

void Printer::deliver(const Task& task, std::vector<Rendered> results) {
  done_weight_ += task.weight;
  done_modules_ += results.size();
  waiting_.emplace(task.turn, Waiting{task.is_last_part, std::move(results)});
  for (auto next = waiting_.begin(); next != waiting_.end() && next->first == turn_;
       next = waiting_.erase(next)) {
    for (Rendered& result : next->second.results) {
      if (baseline_ != nullptr && !has_stopped_) sift(result);
      print(result);
    }
    turn_ = next->second.is_last_part ? Turn{turn_.group + 1} : Turn{turn_.group, turn_.part + 1};
  }
  flush();
  if (done_weight_ < total_weight_) {
    bar_.update(seconds(), static_cast<double>(done_weight_) / static_cast<double>(total_weight_),
                done_modules_);
  }
}

void Printer::print(const Rendered& result) {
  if (has_stopped_) return;
  const Report& report = result.report;
  summary_.add(report);
  has_stopped_ = command_.fail_fast && report.verdict == Verdict::invalid;
  if (report.verdict == Verdict::failed) {
    for_errors_ += (command_.format == Format::spirv_val ? "error: " : "spvet: error: ") +
                   report.reason + '\n';
    if (command_.format == Format::sarif) failures_.push_back(report.reason);
    if (command_.format == Format::text && goes_to_file())
      for_output_ += "spvet: error: " + report.reason + '\n';
  } else if (report.verdict == Verdict::empty && !report.reason.empty()) {
    note(report.reason);
  }
  for_output_ += result.answer;
  if (command_.format == Format::html) {
    for_output_ += page_.row(report, result.output);
    return;
  }
  if (result.output.empty()) return;
  if (command_.format == Format::junit) {
    junit_cases_ += result.output;
  } else if (command_.format == Format::text || command_.format == Format::spirv_val) {
    for_text() += result.output;
  } else {
    if (command_.format == Format::sarif && std::exchange(has_sarif_result_, true))
      for_output_ += ",\n";
    for_output_ += result.output;
  }
}

void Printer::note(const std::string& message) {
  if (!command_.quiet) for_errors_ += text_note(message, style_);
}

void Printer::warn(const std::string& message) {
  if (!command_.quiet) for_errors_ += text_warning(message, style_);
}

void Printer::flush() {
  if (for_errors_.empty() && (for_output_.empty() || goes_to_file())) return;
  bar_.clear();
  write_out(for_errors_, stderr);
  if (!goes_to_file()) write_out(for_output_, stdout);
}

int Printer::finish(const Config& config) {
  bar_.clear();
  if (summary_.checked() + summary_.skipped == 0 && summary_.failed == 0 && summary_.empty != 0 &&
      command_.shard.count == 1) {
    print(render({.file = command_.paths.empty() ? kStandardStream : command_.paths[0],
                  .verdict = Verdict::failed,
                  .reason = "the input has no SPIR-V module to check"}));
  }
  if (command_.format == Format::sarif)
    for_output_ += sarif_closing(summary_.rules, failures_, root_);
  if (command_.format == Format::html) for_output_ += page_.closing(summary_);
  if (command_.format == Format::junit) {
    for_output_ = junit_document(junit_cases_, summary_.valid, summary_.invalid, summary_.failed,
                                 summary_.skipped, seconds());
  }
  flush();
  // With several modules, the summary counts them by environment. An invalid one names its own.
  if (!command_.quiet && command_.format == Format::text && summary_.checked() == 1 &&
      summary_.rules.empty() && !summary_.inferred_targets.empty()) {
    for_errors_ +=
        text_note("checked under " + std::string(summary_.inferred_targets.begin()->first), style_);
  }
  const bool has_notes =
      !command_.quiet && (is_one_of(command_.format, Format::text, Format::github) || is_terminal_);
  if (has_notes && summary_.skipped_api_rules) {
    for_errors_ += text_note(
        "without --target-env, Vulkan's rules were skipped; pass one, such as vulkan1.3 or auto",
        style_);
  }
  // Another shard, or a module after the one that stopped the run, may have the constant.
  if (!has_stopped_ && !command_.is_partial()) {
    for (const std::string& key : summary_.keys_not_found())
      warn("no module has the specialization constant '" + printable(key) + "'");
  }
  if (!has_stopped_ && summary_.checked() != 0) {
    for (const std::string& warning : config.unmatched_overrides(command_.is_partial()))
      warn(warning);
  }
  const bool compares_devices = summary_.devices.size() > 1 && summary_.invalid != 0;
  if (has_notes && (summary_.checked() > 1 || summary_.skipped != 0 || compares_devices))
    (command_.format == Format::text ? for_text() : for_errors_) += summary_.as_text(seconds());
  flush();
  if (goes_to_file()) platform::write_file(command_.report_file, std::exchange(for_output_, {}));
  if (summary_.failed != 0) return kCannotRun;
  return summary_.invalid != 0 ? kSomeInvalid : kAllValid;
}

}  // namespace spvet::cli
