// An executor that starts a thread for each task.
#pragma once

#include <thread>
#include <vector>

#include "engine/host.h"

namespace spvet::test {

// `runs` counts the times that work is shared out.
inline Executor threads(uint32_t concurrency, int& runs) {
  return {&runs, concurrency, [](void* user, uint32_t count, Executor::Task task, void* context) {
            ++*static_cast<int*>(user);
            std::vector<std::jthread> running(count);
            for (uint32_t index = 0; index < count; ++index)
              running[index] = std::jthread(task, context, index);
          }};
}

// The same, but it shares out the smallest module too.
inline Executor eager_threads(uint32_t concurrency, int& runs) {
  Executor executor = threads(concurrency, runs);
  executor.fewest_insts_to_walk = executor.fewest_words_to_decode = 0;
  return executor;
}

}  // namespace spvet::test
