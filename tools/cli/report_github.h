// GitHub Actions' workflow commands: an annotation for each finding.
#pragma once

#include <string>

#include "tools/cli/report.h"

namespace spvet::cli {

class SourceRoot;

// The root may be null.
std::string as_github_annotations(const Report& report, bool has_warnings, const SourceRoot* root);

}  // namespace spvet::cli
