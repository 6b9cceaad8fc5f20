// The two JSON forms: a line per module or pipeline, and SARIF 2.1.0.
#include <fmt/core.h>
#include <spvet/spvet.h>

#include <algorithm>
#include <cctype>
#include <cstring>

#include "library/core/internal/rules.h"
#include "tools/cli/arguments.h"
#include "tools/cli/json_text.h"
#include "tools/cli/manual.h"
#include "tools/cli/report.h"

namespace spvet::cli {
namespace {

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }
Json or_null(const char* text) { return text == nullptr ? Json() : Json(text); }
Json or_null(uint32_t number) { return number == 0 ? Json() : Json(number); }

Json or_null(const std::optional<Source>& source) {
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
                     {"source", or_null(note.location.source)}});
    if (report.is_pipeline()) notes.back()["module"] = or_null(note.location.module.path());
  }
  Json fields{{"rule", finding.rule->code},
              {"severity", finding.severity()},
              {"message", finding.message},
              {"vuid", or_null(finding.vuid)},
              {"instruction", or_null(finding.location.instruction)},
              {"function", or_null(finding.function)},
              {"text", or_null(finding.location.text)},
              {"source", or_null(finding.location.source)},
              {"help", finding.help},
              {"notes", std::move(notes)}};
  if (report.is_pipeline()) fields["module"] = or_null(finding.location.module.path());
  if (!finding.devices.empty()) fields["devices"] = finding.devices;
  return fields;
}

Json artifact(std::string path) {
  if (path == kStandardStream || path.empty()) path = "stdin";
  // A module compiled on Windows names its source in that system's way.
  const bool has_drive = path.size() > 2 && path[1] == ':' && (path[2] == '\\' || path[2] == '/') &&
                         std::isalpha(path[0] & 0xFF) != 0;
  if (has_drive) std::replace(path.begin(), path.end(), '\\', '/');
  std::string uri = path.starts_with('/') ? "file://" : "";
  if (has_drive) uri = "file:///" + path.substr(0, 2);
  for (const char character : std::string_view(path).substr(has_drive ? 2 : 0)) {
    const bool is_plain = std::isalnum(character & 0xFF) != 0 ||
                          (character != 0 && std::strchr("/-._~", character) != nullptr);
    uri += is_plain ? std::string(1, character) : fmt::format("%{:02X}", character & 0xFF);
  }
  return {{"uri", uri}};
}

Json sarif_text(const std::string& text) { return {{"text", text}}; }

Json sarif_location(const Report& report, const Location& at) {
  const std::string& file = at.module.exists() ? at.module.file : report.file;
  Json physical{{"artifactLocation", artifact(at.source ? at.source->file : file)}};
  if (!at.module.exists() && report.line != 0) physical["region"]["startLine"] = report.line;
  if (at.source) {
    Json& region = physical["region"];
    region["startLine"] = at.source->line;
    if (at.source->column != 0) region["startColumn"] = at.source->column;
    if (at.source->text) {
      physical["contextRegion"] = {{"startLine", at.source->line},
                                   {"snippet", sarif_text(*at.source->text)}};
    }
  }
  Json location{{"physicalLocation", std::move(physical)}};
  if (at.instruction != 0)
    location["properties"] = {{"instruction", at.instruction}, {"text", at.text}};
  if (at.module.exists()) location["properties"]["module"] = at.module.path();
  return location;
}

Json sarif_result(const Report& report, const Finding& finding) {
  Json location = sarif_location(report, finding.location);
  const ModuleName module =
      report.is_pipeline() ? finding.location.module : ModuleName{report.file, report.entry};
  if (!module.entry.empty())
    location["logicalLocations"].push_back({{"name", module.path()}, {"kind", "module"}});
  if (!finding.function.empty())
    location["logicalLocations"].push_back({{"name", finding.function}, {"kind", "function"}});
  Json related = Json::array();
  for (const Note& note : finding.notes) {
    Json place = sarif_location(report, note.location);
    place["id"] = related.size();
    place["message"] = sarif_text(note.message);
    related.push_back(std::move(place));
  }
  Json properties{{"module", or_null(module.path())},
                  {"targetEnv", or_null(report.target)},
                  {"vuid", or_null(finding.vuid)},
                  {"help", finding.help}};
  if (report.is_pipeline()) properties["pipeline"] = report.pipeline;
  if (!finding.devices.empty()) properties["devices"] = finding.devices;
  return {{"ruleId", finding.rule->code},
          {"level", finding.severity()},
          {"message", sarif_text(finding.message)},
          {"analysisTarget", artifact(report.file)},
          {"locations", Json::array({std::move(location)})},
          {"relatedLocations", std::move(related)},
          {"properties", std::move(properties)}};
}

}  // namespace

std::string as_json_line(const Report& report) {
  Json line;
  if (report.is_pipeline()) line["pipeline"] = report.pipeline;
  line["path"] = report.path();
  if (report.line != 0) line["line"] = report.line;
  line["valid"] = report.verdict != Verdict::invalid;
  if (report.verdict == Verdict::skipped) line["skipped"] = report.reason;
  line["target_env"] = or_null(report.target);
  Json& diagnostics = line["diagnostics"] = Json::array();
  for (const Finding& finding : report.findings) diagnostics.push_back(diagnostic(report, finding));
  if (report.omitted_errors != 0) line["omitted_errors"] = report.omitted_errors;
  return dump(line) + '\n';
}

std::string as_sarif_results(const Report& report) {
  std::string results;
  for (const Finding& finding : report.findings) {
    results.append(results.empty() ? "" : ",\n").append(dump(sarif_result(report, finding)));
  }
  return results;
}

// The results come first, so that they can be written as they are found.
std::string sarif_opening() {
  return R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0",)"
         R"("runs":[{"results":[)"
         "\n";
}

std::string sarif_closing(const RuleCounts& counts, const std::vector<std::string>& failures) {
  std::map<std::string_view, const Rule*> by_code;
  for (const auto& [kind, count] : counts) by_code[kind.first->code] = kind.first;
  Json rules = Json::array();
  for (const auto& [code, rule] : by_code) {
    rules.push_back(
        {{"id", rule->code},
         {"shortDescription", sarif_text(outline(*rule))},
         {"help", sarif_text(rule->help)},
         {"properties", {{"group", api::name_of(rule->group)}, {"source", rule->spec}}}});
  }
  Json notifications = Json::array();
  for (const std::string& failure : failures)
    notifications.push_back({{"level", "error"}, {"message", sarif_text(failure)}});
  const Json driver{{"name", "spvet"}, {"version", spvet_version()}, {"rules", std::move(rules)}};
  const Json invocation{{"executionSuccessful", failures.empty()},
                        {"toolExecutionNotifications", std::move(notifications)}};
  return "\n],\"tool\":{\"driver\":" + dump(driver) + "},\"invocations\":[" + dump(invocation) +
         "]}]}\n";
}

}  // namespace spvet::cli
