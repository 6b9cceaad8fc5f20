// Shares work between threads, which start only when there is some.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "engine/host.h"
#include "tools/pool/pool.h"

namespace spvet::cli {

// The pool takes about as long to load and start as 1 MB takes to validate.
inline constexpr uint64_t kLongRunBytes = 16 << 20;

// A short run starts plain threads for each call, and a long one has oneTBB's pool. Either way, at
// most `count` threads work at once.
class Threads {
 public:
  // 0 for one per processor.
  explicit Threads(uint32_t count);

  uint32_t count() const { return count_; }

  // Loads the pool if that many bytes repay it. Not during a call of the others.
  void expect(uint64_t bytes);

  // Calls `task` for each index below `tasks`, and waits. Calls do not nest.
  void for_each(size_t tasks, const std::function<void(size_t)>& task);
  // For the functions of one module. While it waits, the thread takes up no other file.
  Executor executor();

 private:
  struct Job;

  void run(size_t tasks, const std::function<void(size_t)>& task, bool is_isolated);
  void share(Job& job, bool becomes_idle);
  bool take_idle();

  const uint32_t count_;
  std::atomic<uint32_t> idle_;  // plain threads that may yet start
  std::unique_ptr<Pool> pool_;
};

}  // namespace spvet::cli
