// Times each generated shape at a range of sizes.
#include <fmt/core.h>

#include <memory>
#include <set>
#include <stdexcept>

#include "bench/families.h"
#include "bench/measure.h"
#include "bench/shapes/shapes.h"
#include "bench/stopwatch.h"
#include "passes/framework/validator.h"

namespace spvet::bench {
namespace {

constexpr double kShapeBudgetPerByte = 16;
constexpr unsigned kSecondsPerShape = 2;
constexpr uint32_t kThousandthsOfBaseSize[] = {3, 10, 30, 100, 300, 1000, 3000, 10000};

class Series {
 public:
  Series(const Shape& shape, const Reference* reference) : shape_(shape), reference_(reference) {}

  void run(benchmark::State& state, uint32_t size) {
    const Workload module{shape_.name, generate(shape_, size, false), shape_.options()};
    if (!is_valid(module)) throw std::runtime_error("spvet rejects the module");
    const Reference* reference = reference_finishes(module, size) ? reference_ : nullptr;
    const Seconds seconds = measure_speed(state, {&module, 1}, reference);
    if (reference != nullptr) {
      // It will be linear at best.
      const double limit = size * (kSecondsPerShape / seconds.reference[0]);
      reference_limit_ = std::min(reference_limit_, std::max<double>(limit, size + 1));
    } else if (reference_ != nullptr) {
      state.SetLabel(fmt::format("SPIRV-Tools crashes or needs over {} s", kSecondsPerShape));
    }
    measure_stages(state, {&module, 1});
    measure_memory(state, {&module, 1}, kShapeBudgetPerByte);
    state.counters["scale"] = static_cast<double>(size) / shape_.base_size;
    if (size == shape_.base_size || size == shape_.base_size * 10) time_twin(state, size);
  }

 private:
  bool reference_finishes(const Workload& module, uint32_t size) {
    if (reference_ == nullptr || size >= reference_limit_) return false;
    const Reference::Verdict verdict = reference_->screen({&module, 1}, kSecondsPerShape)[0];
    if (verdict == Reference::Verdict::invalid) {
      throw std::runtime_error("SPIRV-Tools rejects the module");
    }
    if (verdict == Reference::Verdict::unfinished) reference_limit_ = size;
    return verdict == Reference::Verdict::valid;
  }

  void time_twin(benchmark::State& state, uint32_t size) const {
    const Workload twin{shape_.name, generate(shape_, size, true), shape_.options()};
    Validator validator;
    BestTime best;
    for (int pass = 0; pass < kPasses; ++pass) {
      best.time_on_this_thread([&] {
        if (validator.validate(twin.bytes(), twin.options) != Outcome::invalid) {
          throw std::runtime_error("spvet does not reject the faulty twin");
        }
      });
    }
    state.counters["twin_MB_per_s"] = static_cast<double>(twin.bytes().size()) / 1e6 / best.seconds;
  }

  Shape shape_;
  const Reference* reference_;
  double reference_limit_ = UINT32_MAX;  // from this size up, it is not worth waiting for
};

}  // namespace

Workload workload_of(std::string_view name, uint32_t size) {
  const Shape& shape = *std::ranges::find(code_shapes(), name, &Shape::name);
  return {shape.name, generate(shape, size, false), shape.options()};
}

void add_shapes(const Reference* reference) {
  for (const Shape& shape : all_shapes()) {
    std::set<uint32_t> sizes;
    for (const uint32_t thousandths : kThousandthsOfBaseSize) {
      sizes.insert(std::max(shape.base_size * thousandths / 1000, 1U));
    }
    const auto series = std::make_shared<Series>(shape, reference);
    for (const uint32_t size : sizes) {
      add_benchmark(fmt::format("shape/{}/{}", shape.name, size),
                    [series, size](benchmark::State& state) { series->run(state, size); });
    }
  }
}

}  // namespace spvet::bench
