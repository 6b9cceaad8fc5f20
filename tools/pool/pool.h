// Threads for the command line. oneTBB's are in a module of their own, since loading it takes
// longer than most runs do.
#pragma once

#include <cstdint>

#include "engine/host.h"

namespace spvet {

// The module and the program each have their own C++ runtime, so no exception may pass between
// them.
class Pool {
 public:
  // Must not return. Any thread may call it.
  using Fail = void (*)(const char* reason);

  virtual ~Pool() = default;

  // As `Executor::run`. While it waits, an isolated caller takes up no other call's tasks.
  virtual void run(uint32_t count, Executor::Task task, void* context, bool is_isolated) = 0;
};

}  // namespace spvet

// The caller deletes it. `fail` is null where the pool is linked in, and so shares the runtime.
extern "C" spvet::Pool* spvet_start_pool_1(uint32_t threads, spvet::Pool::Fail fail);
