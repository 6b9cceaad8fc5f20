// One page that holds its reports as JSON, and draws only those that are in view.
#pragma once

#include <map>
#include <string>

#include "tools/cli/report.h"

namespace spvet::cli {

struct Summary;

// Any thread may call this.
std::string as_html_findings(const Report& report);

// Gives the page piece by piece.
class HtmlPage {
 public:
  static std::string opening();
  std::string row(const Report& report, const std::string& findings);
  std::string closing(const Summary& summary) const;

 private:
  std::map<const DeviceSet*, size_t> set_numbers_;
  bool has_row_ = false;
};

}  // namespace spvet::cli
