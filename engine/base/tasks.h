// Shares work among the threads of the caller's executor.
#pragma once

#include <atomic>
#include <cstddef>
#include <span>

#include "engine/host.h"

namespace spvet {

// Calls `task(thread)` for each number below the executor's concurrency, and waits.
template <class Task>
void on_each_thread(const Executor& executor, Task task) {
  executor.run(
      executor.user, executor.concurrency,
      [](void* context, uint32_t thread) { (*static_cast<Task*>(context))(thread); }, &task);
}

// Calls `work(item)` for the numbers below `count`, until one gives false. Says if none did.
// The work must not allocate or report, since those may jump to the caller's thread.
template <class Work>
bool share_out(const Executor& executor, size_t count, Work work) {
  // Items that are claimed in turn lie far apart, or threads would wait for the same fresh pages.
  const size_t threads = executor.concurrency;
  const size_t stride = (count + threads - 1) / threads;
  std::atomic<size_t> unclaimed = 0;
  std::atomic<bool> holds = true;
  on_each_thread(executor, [&](uint32_t /*thread*/) {
    for (size_t claim = 0; holds && (claim = unclaimed++) < stride * threads;) {
      const size_t item = claim % threads * stride + claim / threads;
      if (item < count && !work(item)) holds = false;
    }
  });
  return holds;
}

// Much memory is cleared on all threads, which so share the cost of its fresh pages.
void clear_memory(const Executor& executor, std::span<std::byte> memory);

}  // namespace spvet
