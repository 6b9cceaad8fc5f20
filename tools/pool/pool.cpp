#include "tools/pool/pool.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <cstdlib>
#include <exception>

namespace spvet {
namespace {

Pool::Fail on_failure = nullptr;

// TBB starts threads from its own threads, where nothing can catch the system's refusal.
[[noreturn]] void report_uncaught() {
  if (on_failure == nullptr) std::terminate();
  try {
    if (std::current_exception()) throw;
  } catch (const std::exception& error) {
    on_failure(error.what());
  }
  std::abort();
}

class TbbPool final : public Pool {
 public:
  explicit TbbPool(uint32_t threads)
      : limit_(tbb::global_control::max_allowed_parallelism, threads),
        arena_(static_cast<int>(threads)) {}

  void run(uint32_t count, Executor::Task task, void* context, bool is_isolated) override {
    const auto all = [&] {
      tbb::parallel_for(0U, count, [&](uint32_t index) { task(context, index); });
    };
    try {
      arena_.execute([&] { is_isolated ? tbb::this_task_arena::isolate(all) : all(); });
    } catch (...) {
      report_uncaught();
    }
  }

 private:
  tbb::global_control limit_;
  tbb::task_arena arena_;
};

}  // namespace
}  // namespace spvet

spvet::Pool* spvet_start_pool_1(uint32_t threads, spvet::Pool::Fail fail) {
  spvet::on_failure = fail;
  if (fail != nullptr) std::set_terminate(spvet::report_uncaught);
  try {
    return new spvet::TbbPool(threads);
  } catch (...) {
    spvet::report_uncaught();
  }
}
