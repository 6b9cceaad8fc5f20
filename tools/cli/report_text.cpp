#include <fmt/core.h>

#include "tools/cli/arguments.h"
#include "tools/cli/files.h"
#include "tools/cli/report.h"

namespace spvet::cli {

std::string as_text(const Report& report) {
  const std::string path = report.path == kStandardStream ? "<stdin>" : printable(report.path);
  std::string text;
  for (const Finding& finding : report.findings) {
    text +=
        fmt::format("{}: {}: {} [{}]", path, finding.severity, finding.message, finding.rule->code);
    if (finding.vuid != nullptr) text += fmt::format(" [{}]", finding.vuid);
    text += '\n';
    if (finding.text.empty()) continue;
    text += fmt::format("  instruction {}", finding.instruction);
    if (!finding.function.empty()) text += fmt::format(", in function %{}", finding.function);
    text += fmt::format(":\n    {}\n", finding.text);
  }
  return text;
}

}  // namespace spvet::cli
