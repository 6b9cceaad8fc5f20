// JUnit's XML: a test case for each module or pipeline.
#include <fmt/core.h>

#include <algorithm>

#include "tools/cli/printable.h"
#include "tools/cli/report.h"

namespace spvet::cli {
namespace {

// For text without control characters, but for its line ends.
std::string xml_escaped(std::string_view text) {
  constexpr std::string_view kMarks = "&<>\"'";
  constexpr const char* kEntities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  std::string xml;
  for (const char character : text) {
    if (const size_t mark = kMarks.find(character); mark != std::string_view::npos) {
      xml += kEntities[mark];
    } else {
      xml += character;
    }
  }
  return xml;
}

// Empty for a module with nothing to say.
std::string outcome(const Report& report) {
  if (report.verdict == Verdict::failed)
    return fmt::format(R"(<error message="{}"/>)", xml_escaped(report.reason));
  if (report.verdict == Verdict::skipped)
    return fmt::format(R"(<skipped message="{}"/>)", xml_escaped(report.reason));
  const std::string text = xml_escaped(as_text(report, {}));
  const auto error =
      std::find_if(report.findings.begin(), report.findings.end(),
                   [](const Finding& finding) { return finding.level == Level::error; });
  if (error == report.findings.end())
    return text.empty() ? "" : "<system-out>" + text + "</system-out>";
  return fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", error->rule->code,
                     xml_escaped(printable(error->message)), text);
}

}  // namespace

std::string as_junit_case(const Report& report) {
  if (report.verdict == Verdict::empty) return {};
  const std::string inside = outcome(report);
  return fmt::format(R"(    <testcase classname="{}" name="{}"{})",
                     report.is_pipeline() ? "spvet.pipeline" : "spvet",
                     xml_escaped(printable(report.is_pipeline() ? report.pipeline : report.path())),
                     inside.empty() ? "/>\n" : ">\n      " + inside + "\n    </testcase>\n");
}

std::string junit_document(const std::string& cases, size_t valid, size_t invalid, size_t failed,
                           size_t skipped, double seconds) {
  const std::string totals =
      fmt::format(R"(name="spvet" tests="{}" failures="{}" errors="{}"{} time="{:.3f}")",
                  valid + invalid + failed + skipped, invalid, failed,
                  skipped == 0 ? "" : fmt::format(R"( skipped="{}")", skipped), seconds);
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  "
      "</testsuite>\n</testsuites>\n",
      totals, cases);
}

}  // namespace spvet::cli
