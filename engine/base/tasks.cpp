#include "engine/base/tasks.h"

#include <algorithm>
#include <cstring>

namespace spvet {

void clear_memory(const Executor& executor, std::span<std::byte> memory) {
  // A huge page, so that two threads seldom wait for the same one.
  constexpr size_t kStep = size_t{2} << 20;
  if (executor.concurrency <= 1 || memory.size() <= kStep) {
    std::memset(memory.data(), 0, memory.size());
    return;
  }
  share_out(executor, (memory.size() + kStep - 1) / kStep, [&](size_t step) {
    const std::span<std::byte> rest = memory.subspan(step * kStep);
    std::memset(rest.data(), 0, std::min(rest.size(), kStep));
    return true;
  });
}

}  // namespace spvet
