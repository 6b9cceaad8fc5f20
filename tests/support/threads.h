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

}  // namespace spvet::test
