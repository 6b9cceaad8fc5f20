#include "tools/cli/progress_bar.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <string>

namespace spvet::cli {
namespace {

constexpr double kInterval = 0.1;
constexpr size_t kCells = 24;

}  // namespace

void ProgressBar::update(double seconds, double fraction, size_t modules) {
  if (!enabled_ || seconds < next_time_) return;
  next_time_ = seconds + kInterval;
  fraction = std::min(fraction, 1.0);
  const std::string filled(static_cast<size_t>(fraction * kCells), '#');
  const std::string line = fmt::format("\r[{:{}}] {:3}%, {} checked", filled, kCells,
                                       static_cast<int>(fraction * 100), modules);
  std::fflush(stdout);
  std::fputs(line.c_str(), stderr);
  shown_width_ = line.size();
}

void ProgressBar::clear() {
  if (shown_width_ != 0) fmt::print(stderr, "\r{:{}}\r", "", shown_width_);
  shown_width_ = 0;
}

}  // namespace spvet::cli
