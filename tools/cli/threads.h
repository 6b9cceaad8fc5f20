// Shares work between threads, which start only when there is some.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "engine/host.h"
#include "tools/pool/pool.h"

namespace spvet::cli {

// oneTBB takes about as long to load and start as 1 MB takes to validate.
inline constexpr uint64_t kLongRunBytes = 16 << 20;

class Threads {
 public:
  // 0 for one per processor.
  explicit Threads(uint32_t count);

  uint32_t count() const { return count_; }

  // Changes to oneTBB if that many bytes repay it. Not during a call of the others.
  void expect(uint64_t bytes);

  // Calls `task` for each index below `tasks`, and waits.
  void for_each(size_t tasks, const std::function<void(size_t)>& task);
  // For the functions of one module. While it waits, the thread takes up no other file.
  Executor executor();

 private:
  void run(size_t tasks, const std::function<void(size_t)>& task, bool is_isolated);

  const uint32_t count_;
  std::shared_ptr<Pool> pool_;
};

}  // namespace spvet::cli
