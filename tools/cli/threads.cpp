#include "tools/cli/threads.h"

#include <exception>
#include <mutex>

#include "library/platform/environment.h"
#include "tools/cli/crew.h"
#include "tools/cli/extras.h"

namespace spvet::cli {
namespace {

// Carries an exception around the pool.
struct SharedWork {
  const std::function<void(size_t)>& task;
  std::once_flag has_failed;
  std::exception_ptr failure;  // the first

  static void run(void* context, uint32_t index) {
    auto& work = *static_cast<SharedWork*>(context);
    try {
      work.task(index);
    } catch (...) {
      std::call_once(work.has_failed, [&] { work.failure = std::current_exception(); });
    }
  }
};

}  // namespace

Threads::Threads(uint32_t count)
    : count_(count != 0 ? count : platform::processor_count()), pool_(make_crew(count_)) {}

// A copy of the program alone does not find it, and keeps its crew.
void Threads::expect(uint64_t bytes) {
  if (bytes < kLongRunBytes || count_ == 1) return;
  if (std::unique_ptr<Pool> pool = start_tbb_pool(count_)) pool_ = std::move(pool);
}

void Threads::for_each(size_t tasks, const std::function<void(size_t)>& task) {
  run(tasks, task, false);
}

Executor Threads::executor() {
  const auto run = [](void* user, uint32_t count, Executor::Task task, void* context) {
    static_cast<Threads*>(user)->run(
        count, [&](size_t index) { task(context, static_cast<uint32_t>(index)); }, true);
  };
  return {.user = this, .concurrency = count_, .run = run};
}

void Threads::run(size_t tasks, const std::function<void(size_t)>& task, bool is_isolated) {
  if (tasks <= 1 || count_ == 1) {
    for (size_t index = 0; index < tasks; ++index) task(index);
    return;
  }
  SharedWork work{task};
  pool_->run(static_cast<uint32_t>(tasks), SharedWork::run, &work, is_isolated);
  if (work.failure) std::rethrow_exception(work.failure);
}

}  // namespace spvet::cli
