// The thread pool. It starts only when there is work to share.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "engine/host.h"

namespace spvet::cli {

class Threads {
 public:
  // 0 for one per processor.
  explicit Threads(uint32_t count);
  ~Threads();

  uint32_t count();

  // Calls `task` for each index below `tasks`, and waits.
  void for_each(size_t tasks, const std::function<void(size_t)>& task);
  // For the functions of one module. While it waits, the thread takes up no other file.
  Executor executor();

 private:
  struct Pool;

  Pool& started();

  uint32_t count_;  // 0 until it is needed, since asking TBB loads more libraries
  std::unique_ptr<Pool> pool_;
};

}  // namespace spvet::cli
