#include "tools/cli/threads.h"

#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>

#include "library/platform/environment.h"
#include "library/platform/libraries.h"
#include "library_places.h"

namespace spvet::cli {
namespace {

// Hands the pool's failure to this runtime's handler.
void terminate_with(const char* reason) {
  try {
    throw std::runtime_error(reason);
  } catch (...) {
    std::terminate();
  }
}

}  // namespace

struct Threads::Job {
  const std::function<void(size_t)>& task;
  const size_t tasks;
  std::atomic<size_t> next = 0;
  std::once_flag has_failed;
  std::exception_ptr failure;  // the first

  void run(size_t index) {
    try {
      task(index);
    } catch (...) {
      std::call_once(has_failed, [this] { failure = std::current_exception(); });
    }
  }
};

Threads::Threads(uint32_t count)
    : count_(count != 0 ? count : platform::processor_count()), idle_(count_ - 1) {}

// A copy of the program alone finds no pool, and keeps to plain threads.
void Threads::expect(uint64_t bytes) {
  if (bytes < kLongRunBytes || count_ == 1 || pool_ != nullptr) return;
  const platform::Library library({SPVET_POOL_PLACES});
  if (auto* start = library.find<decltype(spvet_start_pool_1)>("spvet_start_pool_1"))
    pool_.reset(start(count_, terminate_with));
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
  Job job{task, tasks};
  if (pool_ == nullptr || tasks == 1) {
    // With nothing else to do, a thread that waits lends its place to the others' modules.
    share(job, !is_isolated);
    if (!is_isolated) --idle_;
  } else {
    const auto run_one = [](void* context, uint32_t index) {
      static_cast<Job*>(context)->run(index);
    };
    pool_->run(static_cast<uint32_t>(tasks), run_one, &job, is_isolated);
  }
  if (job.failure) std::rethrow_exception(job.failure);
}

// Each thread starts the next, so no more start than the work lasts for.
void Threads::share(Job& job, bool becomes_idle) {
  size_t index = job.next++;
  std::jthread helper;
  if (index + 1 < job.tasks && take_idle()) {
    try {
      helper = std::jthread([&] { share(job, true); });
    } catch (const std::exception&) {
      ++idle_;  // the system has no more, so these do the work
    }
  }
  for (; index < job.tasks; index = job.next++) job.run(index);
  if (becomes_idle) ++idle_;
}

bool Threads::take_idle() {
  uint32_t idle = idle_;
  while (idle != 0 && !idle_.compare_exchange_weak(idle, idle - 1)) {
  }
  return idle != 0;
}

}  // namespace spvet::cli
