// Times one module of many large functions on one thread and on two.
#include <oneapi/tbb/parallel_for.h>

#include <stdexcept>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/stopwatch.h"
#include "passes/framework/validator.h"

namespace spvet::bench {
namespace {

constexpr std::string_view kShape = "large_functions";
constexpr uint32_t kFunctions = 500;

void run_on_tbb(void* /*user*/, uint32_t count, Executor::Task task, void* context) {
  tbb::parallel_for(0U, count, [&](uint32_t index) { task(context, index); });
}

void compare_thread_counts(benchmark::State& state) {
  const Workload module = workload_of(kShape, kFunctions);
  const auto validate = [&](Validator& validator) {
    if (validator.validate(module.bytes(), module.options) != Outcome::valid) {
      throw std::runtime_error("spvet rejects the module");
    }
  };
  Validator serial;
  Validator parallel(system_allocator(), {.concurrency = 2, .run = run_on_tbb});
  BestTime one;
  BestTime two;
  while (state.KeepRunning()) {
    one.time([&] { validate(serial); });
    two.time([&] { validate(parallel); });
  }
  measure_stages(state, {&module, 1});
  state.counters.insert({{"bytes", static_cast<double>(module.bytes().size())},
                         {"ms", one.seconds * 1e3},
                         {"two_threads_ms", two.seconds * 1e3},
                         {"thread_gain", one.seconds / two.seconds},
                         {"serial_share", 1 - state.counters["functions_share"]}});
}

}  // namespace

void add_threads() { add_benchmark("threads/large_functions", compare_thread_counts); }

}  // namespace spvet::bench
