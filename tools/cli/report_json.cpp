// A line of JSON for each module or pipeline.
#include "tools/cli/json_text.h"
#include "tools/cli/report.h"

namespace spvet::cli {
namespace {

Json source_fields(const std::optional<Source>& source) {
  if (!source) return {};
  return {{"file", source->file},
          {"line", source->line},
          {"column", source->shown_column()},
          {"text", source->text ? Json(*source->text) : Json()}};
}

Json diagnostic(const Report& report, const Finding& finding) {
  Json notes = Json::array();
  for (const Note& note : finding.notes) {
    notes.push_back({{"message", note.message},
                     {"instruction", or_null(note.location.instruction)},
                     {"text", or_null(note.location.text)},
                     {"source", source_fields(note.location.source)}});
    if (report.is_pipeline()) notes.back()["module"] = or_null(note.location.module.path());
  }
  Json fields{{"rule", finding.rule->code},
              {"severity", finding.severity()},
              {"message", finding.message},
              {"vuid", or_null(finding.vuid)},
              {"instruction", or_null(finding.location.instruction)},
              {"function", or_null(finding.function)},
              {"text", or_null(finding.location.text)},
              {"source", source_fields(finding.location.source)},
              {"help", finding.help},
              {"notes", std::move(notes)}};
  if (report.is_pipeline()) fields["module"] = or_null(finding.location.module.path());
  if (!finding.devices.empty()) fields["devices"] = finding.devices;
  return fields;
}

}  // namespace

std::string as_json_line(const Report& report) {
  Json line;
  if (report.is_pipeline()) line["pipeline"] = report.pipeline;
  line["path"] = report.path();
  if (report.line != 0) line["line"] = report.line;
  line["valid"] = !is_one_of(report.verdict, Verdict::invalid, Verdict::failed);
  if (report.verdict == Verdict::failed) line["error"] = report.reason;
  if (report.verdict == Verdict::skipped) line["skipped"] = report.reason;
  line["target_env"] = or_null(report.target);
  Json& diagnostics = line["diagnostics"] = Json::array();
  for (const Finding& finding : report.findings) diagnostics.push_back(diagnostic(report, finding));
  if (report.omitted_errors != 0) line["omitted_errors"] = report.omitted_errors;
  if (report.known != 0) line["known"] = report.known;
  return dump(line) + '\n';
}

}  // namespace spvet::cli
