#include "tools/cli/crew.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "library/platform/environment.h"

namespace spvet::cli {
namespace {

// A module's shared steps follow each other sooner than a sleeping thread wakes.
constexpr std::chrono::milliseconds kTimeAwake{1};

class Crew final : public Pool, public std::enable_shared_from_this<Crew> {
 public:
  explicit Crew(uint32_t threads) : unstarted_(threads - 1) {}

  void run(uint32_t count, Executor::Task task, void* context, bool is_isolated) override {
    Call call{.task = task, .context = context, .count = count, .unfinished = count};
    Lock lock = acquire();
    call.earlier = std::exchange(latest_, &call);
    announce();
    while (call.unfinished != 0) work_or_wait(lock, is_isolated ? &call : nullptr);
    Call** link = &latest_;
    while (*link != &call) link = &(*link)->earlier;
    *link = call.earlier;
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  struct Call {
    Executor::Task task;
    void* context;
    uint32_t count;
    uint32_t unfinished;
    uint32_t taken = 0;
    Call* earlier = nullptr;
  };

  // It is never held for long, so this does not sleep.
  Lock acquire() {
    while (!mutex_.try_lock()) std::this_thread::yield();
    return {mutex_, std::adopt_lock};
  }

  // Runs one task, of that call or of any.
  void work_or_wait(Lock& lock, const Call* only) {
    Call* call = latest_;
    while (call != nullptr && (call->taken == call->count || (only != nullptr && call != only)))
      call = call->earlier;
    if (call == nullptr) return wait(lock, only == nullptr);
    const uint32_t index = call->taken++;
    const bool needs_help = call->taken != call->count && idle_ == 0 && unstarted_ != 0;
    if (needs_help) --unstarted_;
    lock.unlock();
    if (needs_help) start_thread();
    call->task(call->context, index);
    lock = acquire();
    if (--call->unfinished == 0) announce();
  }

  void start_thread() {
    try {
      std::thread thread([crew = shared_from_this()] {
        for (Lock lock = crew->acquire();;) crew->work_or_wait(lock, nullptr);
      });
      platform::move_away(thread);
      thread.detach();
    } catch (const std::exception&) {
      // The system has no more, so the others do the work.
    }
  }

  void announce() {
    ++news_;
    woken_.notify_all();
  }

  void wait(Lock& lock, bool is_idle) {
    const auto has_news = [this, seen = news_.load()] { return news_ != seen; };
    idle_ += is_idle ? 1 : 0;
    lock.unlock();
    const auto bedtime = std::chrono::steady_clock::now() + kTimeAwake;
    while (!has_news() && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
    lock = acquire();
    woken_.wait(lock, has_news);
    idle_ -= is_idle ? 1 : 0;
  }

  std::mutex mutex_;
  std::condition_variable woken_;
  std::atomic<uint64_t> news_ = 0;  // counts the calls that have begun or ended
  Call* latest_ = nullptr;
  uint32_t idle_ = 0;
  uint32_t unstarted_;
};

}  // namespace

std::shared_ptr<Pool> make_crew(uint32_t threads) { return std::make_shared<Crew>(threads); }

}  // namespace spvet::cli
