// ThreadSanitizer cannot see how oneTBB and mimalloc hand memory from one thread to another. So
// under it the program runs on plain threads and malloc, and needs no suppressions.
#include <mimalloc.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <future>
#include <thread>
#include <vector>

#include "tools/cli/threads.h"

void* mi_malloc(size_t size) noexcept { return std::malloc(size); }
void mi_free(void* p) noexcept { std::free(p); }

namespace spvet::cli {

struct Threads::Pool {};

Threads::Threads(uint32_t count)
    : count_(count != 0 ? count : std::thread::hardware_concurrency()) {}

Threads::~Threads() = default;

// NOLINTNEXTLINE(readability-make-member-function-const): the real one is lazy.
uint32_t Threads::count() { return count_; }

void Threads::for_each(size_t tasks, const std::function<void(size_t)>& task) {
  std::atomic<size_t> next = 0;
  std::vector<std::future<void>> running(std::min<size_t>(tasks, count()));
  for (std::future<void>& thread : running) {
    thread = std::async(std::launch::async, [&] {
      for (size_t index = 0; (index = next.fetch_add(1, std::memory_order_relaxed)) < tasks;) {
        task(index);
      }
    });
  }
  for (std::future<void>& thread : running) thread.get();
}

Executor Threads::executor() {
  const auto run = [](void* user, uint32_t count, Executor::Task task, void* context) {
    static_cast<Threads*>(user)->for_each(
        count, [&](size_t index) { task(context, static_cast<uint32_t>(index)); });
  };
  return {.user = this, .concurrency = count(), .run = run};
}

}  // namespace spvet::cli
