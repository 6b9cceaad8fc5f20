#include "tools/cli/crew.h"

#include <gtest/gtest.h>

#include <functional>
#include <latch>
#include <mutex>
#include <set>
#include <thread>
#include <vector>

namespace spvet::cli {
namespace {

using Work = std::function<void(uint32_t)>;

void share(Pool& pool, uint32_t count, bool is_isolated, Work work) {
  const auto task = [](void* context, uint32_t index) { (*static_cast<Work*>(context))(index); };
  pool.run(count, task, &work, is_isolated);
}

TEST(Crew, AllThreadsWorkAtOnceAlsoAfterSleeping) {
  const std::shared_ptr<Pool> crew = make_crew(4);
  for (int round = 0; round < 3; ++round) {
    std::latch all(4);
    share(*crew, 4, false, [&](uint32_t /*index*/) { all.arrive_and_wait(); });
    EXPECT_TRUE(all.try_wait());
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

TEST(Crew, NestedTasksRunOnceOnNoMoreThreadsThanAllowed) {
  constexpr uint32_t kOuter = 300;
  constexpr uint32_t kInner = 7;
  const std::shared_ptr<Pool> crew = make_crew(3);
  std::vector<int> runs(size_t{kOuter} * kInner);
  std::mutex mutex;
  std::set<std::thread::id> threads;
  share(*crew, kOuter, false, [&](uint32_t outer) {
    thread_local bool is_inside = false;
    EXPECT_FALSE(is_inside) << "an isolated caller took up another's task";
    is_inside = true;
    share(*crew, kInner, true, [&](uint32_t inner) {
      ++runs[outer * kInner + inner];
      std::this_thread::yield();
      const std::lock_guard lock(mutex);
      threads.insert(std::this_thread::get_id());
    });
    is_inside = false;
  });
  EXPECT_EQ(runs, std::vector(runs.size(), 1));
  EXPECT_LE(threads.size(), 3U);
}

}  // namespace
}  // namespace spvet::cli
