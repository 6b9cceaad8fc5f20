// SARIF 2.1.0, as GitHub's code scanning takes it. In all of these, the root may be null.
#pragma once

#include <string>
#include <vector>

#include "tools/cli/report.h"

namespace spvet::cli {

class SourceRoot;

std::string sarif_opening();
std::string as_sarif_results(const Report& report, const SourceRoot* root);  // separated by commas
std::string sarif_closing(const RuleCounts& counts, const std::vector<std::string>& failures,
                          const SourceRoot* root);

}  // namespace spvet::cli
