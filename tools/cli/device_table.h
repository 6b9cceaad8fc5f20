// For the summary: how many modules run on each device, and why the others do not.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/cli/report.h"

namespace spvet::cli {

class DeviceTable {
 public:
  void add(const Report& report);

  size_t size() const { return rows_.size(); }
  // Empty without a device.
  std::string as_text(const std::string& counted_things) const;

 private:
  struct Row {
    std::string name;
    size_t checked = 0;
    size_t failing = 0;
    std::map<std::string, size_t> reasons;  // with the modules that each stops
  };

  static std::string commonest_reasons(const Row& row);

  std::vector<Row> rows_;
  std::map<std::string, size_t> by_name_;
  std::map<const DeviceSet*, std::vector<size_t>> rows_of_sets_;
};

}  // namespace spvet::cli
