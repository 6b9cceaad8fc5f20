// A bar on the terminal's last line, for runs long enough to want one.
#pragma once

#include <cstddef>

namespace spvet::cli {

class ProgressBar {
 public:
  explicit ProgressBar(bool enabled) : enabled_(enabled) {}

  // `fraction` is from 0 to 1.
  void update(double seconds, double fraction, size_t modules);
  // Before anything else is written to the terminal.
  void clear();

 private:
  static constexpr double kFirstDelay = 0.25;

  bool enabled_;
  double next_time_ = kFirstDelay;
  size_t shown_width_ = 0;
};

}  // namespace spvet::cli
