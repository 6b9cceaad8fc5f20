#include "tools/cli/summary.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>
#include <vector>

namespace spvet::cli {
namespace {

std::string size_text(uint64_t bytes) {
  if (bytes < 1000) return fmt::format("{} bytes", bytes);
  auto size = static_cast<double>(bytes) / 1000;
  const char* prefix = "kMG";
  for (; size >= 1000 && prefix[1] != '\0'; ++prefix) size /= 1000;
  return fmt::format("{:.1f} {}B", size, *prefix);
}

}  // namespace

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void Summary::add(const Report& report) {
  size_t* const counters[] = {&valid, &invalid, &failed, &empty, &skipped};
  ++*counters[static_cast<size_t>(report.verdict)];
  if (report.is_pipeline() && report.is_checked()) ++pipelines;
  cached += report.is_cached ? 1 : 0;
  bytes += report.bytes;
  for (const auto& [kind, count] : report.counts) rules[kind] += count;
  if (report.target_is_inferred) ++inferred_targets[report.target];
  skipped_api_rules |= report.target_is_default;
  devices.add(report);
  for (const auto& [key, is_found] : report.keys_found) keys_found[key] |= is_found;
}

std::vector<std::string> Summary::keys_not_found() const {
  std::vector<std::string> keys;
  for (const auto& [key, is_found] : keys_found) {
    if (!is_found) keys.push_back(key);
  }
  return keys;
}

std::string Summary::as_text(double seconds) const {
  const size_t modules = checked() - pipelines;
  const bool has_pipelines = pipelines + skipped != 0;
  std::string text = "checked ";
  if (modules != 0 || !has_pipelines) {
    text += fmt::format("{}, {}, {}", counted(modules, "module"), size_text(bytes),
                        has_pipelines ? "and " : "");
  }
  if (has_pipelines) text += counted(pipelines, "pipeline") + " ";
  text += fmt::format("in {:.3f} s\n", seconds);
  if (cached != 0) text += fmt::format("{:7} from the cache\n", cached);
  for (const auto& [target, count] : inferred_targets)
    text += fmt::format("{:7} under {}\n", count, target);

  // Errors first, then the commonest.
  std::vector<std::tuple<bool, int64_t, std::string_view>> rows;
  for (const auto& [kind, count] : rules)
    rows.emplace_back(kind.second != Level::error, -static_cast<int64_t>(count), kind.first->code);
  std::sort(rows.begin(), rows.end());
  for (const auto& [is_warning, negated, code] : rows) {
    text += fmt::format("{:7} {}{}\n", -negated, code, is_warning ? " (warning)" : "");
  }
  text += devices.as_text(pipelines == 0 ? "modules" : modules == 0 ? "pipelines" : "inputs");
  text += fmt::format("{} valid, {} invalid", valid, invalid);
  if (skipped != 0) text += fmt::format(", {} skipped", skipped);
  if (failed != 0) text += fmt::format(", {} not checked", failed);
  return text + '\n';
}

}  // namespace spvet::cli
