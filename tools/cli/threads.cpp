#include "tools/cli/threads.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace spvet::cli {

struct Threads::Pool {
  explicit Pool(uint32_t count)
      : limit(tbb::global_control::max_allowed_parallelism, count),
        arena(static_cast<int>(count)) {}

  tbb::global_control limit;
  tbb::task_arena arena;
};

Threads::Threads(uint32_t count) : count_(count) {}

Threads::~Threads() = default;

uint32_t Threads::count() {
  if (count_ == 0) count_ = tbb::this_task_arena::max_concurrency();
  return count_;
}

void Threads::for_each(size_t tasks, const std::function<void(size_t)>& task) {
  if (tasks <= 1 || count() == 1) {
    for (size_t index = 0; index < tasks; ++index) task(index);
    return;
  }
  started().arena.execute([&] { tbb::parallel_for(size_t{0}, tasks, task); });
}

Executor Threads::executor() {
  const auto run = [](void* user, uint32_t count, Executor::Task task, void* context) {
    static_cast<Threads*>(user)->started().arena.execute([&] {
      tbb::this_task_arena::isolate(
          [&] { tbb::parallel_for(0U, count, [&](uint32_t index) { task(context, index); }); });
    });
  };
  return {.user = this, .concurrency = count(), .run = run};
}

// Until the pool exists there is only one thread.
Threads::Pool& Threads::started() {
  if (pool_ == nullptr) pool_ = std::make_unique<Pool>(count_);
  return *pool_;
}

}  // namespace spvet::cli
