#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <limits>

namespace spvet::bench {

class Stopwatch {
 public:
  // Seconds since the last lap, or since the start.
  double lap() {
    const Clock::time_point previous = last_;
    last_ = Clock::now();
    return std::chrono::duration<double>(last_ - previous).count();
  }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point last_ = Clock::now();
};

inline double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

// Noise only ever adds time, so the shortest of several tries counts.
struct BestTime {
  double seconds = std::numeric_limits<double>::infinity();

  void offer(double taken) { seconds = std::min(seconds, taken); }

  template <class Work>
  void time(const Work& work) {
    Stopwatch watch;
    work();
    offer(watch.lap());
  }

  // For work that stays on this thread. On a busy machine every long call is interrupted and most
  // short ones are not, which would flatter the faster side. CPU time leaves the interruptions out,
  // but is too slow to read for short calls.
  template <class Work>
  void time_on_this_thread(const Work& work) {
    const double start = thread_seconds();
    time(work);
    offer(thread_seconds() - start);
  }
};

}  // namespace spvet::bench
