#include "tools/cli/report_sarif.h"

#include <fmt/core.h>
#include <spvet/spvet.h>

#include <cctype>
#include <cstring>

#include "engine/diagnostics/merge.h"
#include "library/core/internal/rules.h"
#include "library/platform/destination.h"
#include "library/platform/paths.h"
#include "tools/cli/fingerprint.h"
#include "tools/cli/inputs.h"
#include "tools/cli/json_text.h"
#include "tools/cli/rule_titles.h"
#include "tools/cli/settings.h"
#include "tools/cli/shown_place.h"
#include "tools/cli/source_root.h"

namespace spvet::cli {
namespace {

constexpr const char* kRootId = "%SRCROOT%";

std::string uri_of(std::string_view path) {
  std::string uri;
  if (has_drive_letter(path)) {
    uri = fmt::format("file:///{}", path.substr(0, 2));
    path.remove_prefix(2);
  } else if (path.starts_with('/')) {
    uri = path.starts_with("//") ? "file:" : "file://";
  }
  for (const char character : path) {
    const bool is_plain = std::isalnum(character & 0xFF) != 0 ||
                          (character != 0 && std::strchr("/-._~", character) != nullptr);
    uri += is_plain ? std::string(1, character) : fmt::format("%{:02X}", character & 0xFF);
  }
  return uri;
}

Json artifact(const ShownPlace& place) {
  Json location{{"uri", place.path.empty() ? "stdin" : uri_of(place.path)}};
  if (place.is_in_root) location["uriBaseId"] = kRootId;
  return location;
}

// Braces would be placeholders, and brackets links.
Json sarif_message(std::string_view text) {
  std::string literal;
  for (const char character : text) {
    if (character == '{' || character == '}') literal += character;
    if (character == '[' || character == ']' || character == '\\') literal += '\\';
    literal += character;
  }
  return {{"text", literal}};
}

// GitHub needs a line even in a binary file.
Json physical_location(const ShownPlace& place, const std::optional<Source>& source) {
  Json region{{"startLine", std::max(place.line, 1U)}};
  Json context;
  if (place.column != 0) region["startColumn"] = place.column;
  if (source && source->text && !source->is_shortened) {
    Json line{{"startLine", place.line}, {"snippet", {{"text", *source->text}}}};
    if (place.column > 1) {
      context = std::move(line);
    } else {
      region["startColumn"] = 1;
      region["snippet"] = std::move(line["snippet"]);
    }
    region["endLine"] = place.line;
    region["endColumn"] = characters_in(*source->text) + 1;
  }
  Json physical{{"artifactLocation", artifact(place)}, {"region", std::move(region)}};
  if (!context.is_null()) physical["contextRegion"] = std::move(context);
  return physical;
}

Json sarif_location(const Report& report, const Location& at, const SourceRoot* root) {
  Json location{{"physicalLocation", physical_location(shown_place(report, at, root), at.source)}};
  if (at.instruction != 0)
    location["properties"] = {{"instruction", at.instruction}, {"text", at.text}};
  if (at.module.exists()) location["properties"]["module"] = at.module.path();
  return location;
}

Json sarif_result(const Report& report, const Finding& finding, const SourceRoot* root) {
  Json location = sarif_location(report, finding.location, root);
  const ModuleName module =
      report.is_pipeline() ? finding.location.module : ModuleName{report.file, report.entry};
  if (!module.entry.empty())
    location["logicalLocations"].push_back({{"name", module.path()}, {"kind", "module"}});
  if (!finding.function.empty())
    location["logicalLocations"].push_back({{"name", finding.function}, {"kind", "function"}});
  Json related = Json::array();
  for (const Note& note : finding.notes) {
    Json place = sarif_location(report, note.location, root);
    place["id"] = related.size();
    place["message"] = sarif_message(note.message);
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
          {"message", sarif_message(finding.message)},
          {"locations", Json::array({std::move(location)})},
          {"relatedLocations", std::move(related)},
          {"properties", std::move(properties)}};
}

// What tells one report's findings from another's, wherever the checkout lies.
std::string fingerprint_scope(const Report& report, const ShownPlace& target) {
  std::filesystem::path path = target.path;
  if (path.has_root_directory()) {
    const auto relative =
        platform::relative_to(platform::full_path(path), platform::full_path("."));
    if (!relative.empty()) path = relative;  // else it is on another drive
  }
  // --link names a pipeline after the paths of its modules.
  const bool is_linked = report.is_pipeline() && has_module_name(report.file);
  const bool is_embedded = ModuleName{report.file, report.entry}.is_embedded();  // offsets shift
  return fmt::format("{}\n{}\n{}", path.generic_string(), is_embedded ? "" : report.entry,
                     is_linked ? "linked" : report.pipeline);
}

Json sarif_rule(const Rule& rule) {
  const char* title = title_of(rule);
  const Finding usual{&rule, level_of({&rule}, Settings().levels)};
  return {{"id", rule.code},
          {"shortDescription", sarif_message(title)},
          {"fullDescription",
           sarif_message(fmt::format("{} {} Source: {}.", title, rule.help, rule.spec))},
          {"help", sarif_message(rule.help)},
          {"defaultConfiguration", {{"level", usual.severity()}}},
          {"properties", {{"group", api::name_of(rule.group)}, {"source", rule.spec}}}};
}

}  // namespace

// The results come first, so that they can be written as they are found.
std::string sarif_opening() {
  return R"({"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0",)"
         R"("runs":[{"columnKind":"unicodeCodePoints","results":[)"
         "\n";
}

std::string as_sarif_results(const Report& report, const SourceRoot* root) {
  if (report.findings.empty()) return {};
  const ShownPlace target = place_of_file(report.file, root);
  const std::vector<std::string> fingerprints =
      fingerprints_of(report, fingerprint_scope(report, target));
  std::string results;
  for (size_t index = 0; index < report.findings.size(); ++index) {
    Json result = sarif_result(report, report.findings[index], root);
    result["analysisTarget"] = artifact(target);
    // GitHub reads only the second.
    result["partialFingerprints"] = {{"finding/v1", fingerprints[index]},
                                     {"primaryLocationLineHash", fingerprints[index]}};
    results.append(results.empty() ? "" : ",\n").append(dump(result));
  }
  return results;
}

std::string sarif_closing(const RuleCounts& counts, const std::vector<std::string>& failures,
                          const SourceRoot* root) {
  std::map<std::string_view, const Rule*> by_code;
  for (const auto& [kind, count] : counts) by_code[kind.first->code] = kind.first;
  Json rules = Json::array();
  for (const auto& [code, rule] : by_code) rules.push_back(sarif_rule(*rule));
  Json notifications = Json::array();
  for (const std::string& failure : failures)
    notifications.push_back({{"level", "error"}, {"message", sarif_message(failure)}});
  const Json invocation{{"executionSuccessful", failures.empty()},
                        {"toolExecutionNotifications", std::move(notifications)}};
  Json rest{{"invocations", Json::array({invocation})}};
  rest["tool"]["driver"] = {
      {"name", "spvet"}, {"version", spvet_version()}, {"rules", std::move(rules)}};
  if (root != nullptr)
    rest["originalUriBaseIds"][kRootId]["uri"] = uri_of((root->folder() / "").generic_string());
  return "\n]," + dump(rest).substr(1) + "]}\n";
}

}  // namespace spvet::cli
