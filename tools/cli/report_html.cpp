#include "tools/cli/report_html.h"

#include <fmt/core.h>
#include <spvet/spvet.h>

#include <algorithm>
#include <utility>

#include "tools/cli/device_set.h"
#include "tools/cli/json_text.h"
#include "tools/cli/page/parts.h"
#include "tools/cli/printable.h"
#include "tools/cli/rule_titles.h"
#include "tools/cli/summary.h"

namespace spvet::cli {
namespace {

constexpr const char* kVerdictNames[] = {"valid", "invalid", "failed", "empty", "skipped"};

// Without a `<`, nothing in it can end its element or start a comment.
std::string script_data(const Json& json) {
  std::string data;
  for (const char character : dump(json)) {
    if (character == '<') {
      data += "\\u003c";
    } else {
      data += character;
    }
  }
  return data;
}

// Of many modules, most fields are empty. They are left out.
void add_shown(Json& fields, const char* name, std::string_view text) {
  if (!text.empty()) fields[name] = printable(text);
}

Json page_remark(const std::string& message, const Location& at) {
  Json fields{{"message", printable(message)}};
  if (at.instruction != 0) fields["instruction"] = at.instruction;
  add_shown(fields, "module", at.module.path());
  if (!at.source || !at.source->is_assembly) add_shown(fields, "text", at.text);
  if (!at.source) return fields;
  add_shown(fields, "file", at.source->file);
  fields["line"] = at.source->line;
  if (at.source->character != 0) fields["column"] = at.source->character;
  std::string line = at.source->text.value_or("");
  std::ranges::replace(line, '\t', ' ');
  add_shown(fields, "source", line);
  return fields;
}

Json page_finding(const Finding& finding) {
  Json fields = page_remark(finding.message, finding.location);
  fields["rule"] = finding.rule->code;
  fields["severity"] = finding.severity();
  if (finding.vuid != nullptr) fields["vuid"] = finding.vuid;
  if (finding.help != finding.rule->help) add_shown(fields, "help", finding.help);
  add_shown(fields, "function", finding.function);
  if (!finding.device_places.empty()) fields["devices"] = finding.device_places;
  for (const Note& note : finding.notes)
    fields["notes"].push_back(page_remark(note.message, note.location));
  return fields;
}

}  // namespace

std::string as_html_findings(const Report& report) {
  Json all;
  for (const Finding& finding : report.findings) all.push_back(page_finding(finding));
  return all.is_null() ? "" : script_data(all);
}

std::string HtmlPage::opening() {
  return fmt::format(
      "{}<style>\n{}</style>\n<script type=\"module\">\n{}</script>\n"
      "<script type=\"application/json\" id=\"data\">{{\"reports\":[\n",
      page::kMarkup, page::kStyle, page::kScript);
}

std::string HtmlPage::row(const Report& report, const std::string& findings) {
  if (report.verdict == Verdict::empty) return {};
  Json fields{{"path", printable(report.file == "-" ? "<stdin>" : report.path())},
              {"verdict", kVerdictNames[static_cast<size_t>(report.verdict)]}};
  add_shown(fields, "pipeline", report.pipeline);
  add_shown(fields, "reason", report.reason);
  if (report.target != nullptr) fields["target"] = report.target;
  if (report.omitted_errors != 0) fields["omitted"] = report.omitted_errors;
  if (report.known != 0) fields["known"] = report.known;
  if (report.devices != nullptr && report.is_checked())
    fields["set"] = set_numbers_.try_emplace(report.devices, set_numbers_.size()).first->second;
  for (const auto& [place, reason] : report.obstacles)
    fields["obstacles"].push_back(Json::array({place, printable(reason)}));
  std::string text = script_data(fields);
  if (!findings.empty()) text.insert(text.size() - 1, ",\"findings\":" + findings);
  return (std::exchange(has_row_, true) ? ",\n" : "") + text;
}

std::string HtmlPage::closing(const Summary& summary) const {
  Json rest{{"version", spvet_version()},
            {"skippedApiRules", summary.skipped_api_rules},
            {"sets", Json::array()},
            {"rules", Json::object()}};
  for (const auto& [set, number] : set_numbers_) {
    for (const device::Device* device : set->devices)
      rest["sets"][number].push_back(printable(device->name));
  }
  for (const auto& [kind, count] : summary.rules)
    rest["rules"][kind.first->code] = {{"title", title_of(*kind.first)},
                                       {"help", kind.first->help}};
  return "\n]," + script_data(rest).substr(1) + "</script>\n";
}

}  // namespace spvet::cli
