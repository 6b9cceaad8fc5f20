#include "tools/cli/report_github.h"

#include <fmt/core.h>

#include "tools/cli/printable.h"
#include "tools/cli/shown_place.h"

namespace spvet::cli {
namespace {

// The runner decodes these and no others.
constexpr std::string_view kMessageMarks = "%\n";
constexpr std::string_view kPropertyMarks = "%:,";

std::string percent_escaped(std::string_view text, std::string_view marks) {
  std::string safe;
  for (const char character : text) {
    if (marks.find(character) == std::string_view::npos) {
      safe += character;
    } else {
      safe += fmt::format("%{:02X}", int{character});
    }
  }
  return safe;
}

// The log shows the lines of a message apart, so none starts with what a user's file holds.
std::string annotation(const char* kind, const ShownPlace& place, const std::string& title,
                       const std::vector<std::string>& lines) {
  std::string command = fmt::format("::{} ", kind);
  if (!place.path.empty()) {
    command += "file=" + percent_escaped(printable(place.path), kPropertyMarks) + ",";
    if (place.line != 0) command += fmt::format("line={},", place.line);
    if (place.column != 0) command += fmt::format("col={},", place.column);
  }
  std::string message;
  for (const std::string& line : lines) message += (message.empty() ? "" : "\n") + printable(line);
  return command + "title=" + percent_escaped(title, kPropertyMarks) +
         "::" + percent_escaped(message, kMessageMarks) + '\n';
}

// The log shows no file, and several modules may share a source.
std::string whereabouts(const Report& report, const Location& at) {
  std::string text = leading_path(at.module.exists() ? at.module.path() : report.path());
  if (at.instruction != 0) text += fmt::format(", instruction {}", at.instruction);
  if (at.source) text += fmt::format(" ({}:{})", leading_path(at.source->file), at.source->line);
  return text;
}

std::vector<std::string> lines_of_finding(const Report& report, const Finding& finding) {
  std::vector<std::string> lines{finding.message, "in " + whereabouts(report, finding.location)};
  if (!finding.location.text.empty()) lines.back() += ": " + finding.location.text;
  if (report.is_pipeline()) lines.push_back("in the pipeline '" + report.pipeline + "'");
  for (const Note& note : finding.notes)
    lines.push_back("note: " + note.message + ": " + whereabouts(report, note.location));
  lines.push_back("help: " + finding.help);
  return lines;
}

}  // namespace

std::string as_github_annotations(const Report& report, bool has_warnings, const SourceRoot* root) {
  if (report.verdict == Verdict::failed)
    return annotation("error", shown_place(report, {}, root), "not checked", {report.reason});
  std::string commands;
  for (const Finding& finding : report.findings) {
    if (finding.level != Level::error && !has_warnings) continue;
    std::string title = finding.rule->code;
    if (finding.vuid != nullptr) title += fmt::format(" ({})", finding.vuid);
    commands += annotation(finding.severity(), shown_place(report, finding.location, root), title,
                           lines_of_finding(report, finding));
  }
  if (report.omitted_errors != 0) {
    commands += annotation("notice", shown_place(report, {}, root), "more errors",
                           {fmt::format("--max-errors left out {} in {}", report.omitted_errors,
                                        leading_path(report.path()))});
  }
  return commands;
}

}  // namespace spvet::cli
