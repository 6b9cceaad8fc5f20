#include "tools/cli/device_table.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "tools/cli/device_set.h"
#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

constexpr size_t kMostReasons = 3;

}  // namespace

void DeviceTable::add(const Report& report) {
  if (report.devices == nullptr || report.verdict == Verdict::failed ||
      report.verdict == Verdict::skipped)
    return;
  std::vector<size_t>& rows = rows_of_sets_[report.devices];
  for (size_t place = rows.size(); place < report.devices->devices.size(); ++place) {
    const char* name = report.devices->devices[place]->name;
    const auto [known, is_new] = by_name_.try_emplace(name, rows_.size());
    if (is_new) rows_.push_back({leading_path(name)});
    rows.push_back(known->second);
  }
  for (const size_t row : rows) ++rows_[row].checked;
  std::optional<uint16_t> counted;
  for (const auto& [place, reason] : report.obstacles) {
    Row& row = rows_[rows[place]];
    ++row.reasons[reason];
    if (counted != place) ++row.failing;
    counted = place;
  }
}

std::string DeviceTable::commonest_reasons(const Row& row) {
  std::vector<std::pair<std::string, size_t>> all(row.reasons.begin(), row.reasons.end());
  std::ranges::stable_sort(all, std::ranges::greater(), [](const auto& one) { return one.second; });
  std::string text;
  for (size_t index = 0; index < std::min(all.size(), kMostReasons); ++index)
    text += fmt::format("{} {} ({})", index == 0 ? " " : ",", all[index].first, all[index].second);
  if (all.size() > kMostReasons) text += fmt::format(" and {} more", all.size() - kMostReasons);
  return text;
}

std::string DeviceTable::as_text(const std::string& counted_things) const {
  if (rows_.empty()) return {};
  constexpr std::string_view kDevice = "device";
  const std::string heading = counted_things + " run";
  const auto share = [](const Row& row) {
    return fmt::format("{} of {}", row.checked - row.failing, row.checked);
  };
  size_t name_width = kDevice.size();
  size_t share_width = heading.size();
  for (const Row& row : rows_) {
    name_width = std::max(name_width, row.name.size());
    share_width = std::max(share_width, share(row).size());
  }
  const auto line = [&](std::string_view name, std::string_view run, std::string_view reasons) {
    return fmt::format("  {:{}}  {:>{}}{}\n", name, name_width, run, share_width, reasons);
  };
  const bool has_reasons =
      std::ranges::any_of(rows_, [](const Row& row) { return row.failing != 0; });
  std::string text = line(kDevice, heading, has_reasons ? "  why the others do not" : "");
  for (const Row& row : rows_) text += line(row.name, share(row), commonest_reasons(row));
  return text;
}

}  // namespace spvet::cli
