#include <nlohmann/json.hpp>

#include "tools/cli/report.h"

namespace spvet::cli {
namespace {

using Json = nlohmann::ordered_json;

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

}  // namespace

std::string as_json_line(const Report& report) {
  Json diagnostics = Json::array();
  for (const Finding& finding : report.findings) {
    diagnostics.push_back({
        {"rule", finding.rule->code},
        {"severity", finding.severity},
        {"message", finding.message},
        {"vuid", finding.vuid == nullptr ? Json() : Json(finding.vuid)},
        {"instruction", finding.instruction == 0 ? Json() : Json(finding.instruction)},
        {"function", or_null(finding.function)},
        {"text", or_null(finding.text)},
    });
  }
  const Json line{{"path", report.path}, {"valid", report.valid}, {"diagnostics", diagnostics}};
  return line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace spvet::cli
