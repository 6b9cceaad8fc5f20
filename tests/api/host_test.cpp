// What a driver relies on: its allocator, its buffer, its threads and its stack.
#include <pthread.h>
#include <sys/mman.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <thread>

#include "bench/shapes/shapes.h"
#include "engine/base/compiler.h"
#include "tests/api/device_shaders.h"
#include "tests/api/fixtures.h"
#include "tests/api/pipeline_shaders.h"

namespace spvet::test {
namespace {

struct Ledger {
  static constexpr unsigned kScope = 3;

  std::atomic<int> calls = 0;
  std::atomic<int> live = 0;
  int failing_call = -1;
  spvet_allocator allocator{this,
                            [](void* user, size_t size, size_t alignment, unsigned scope) -> void* {
                              auto& self = *static_cast<Ledger*>(user);
                              EXPECT_EQ(scope, kScope);
                              EXPECT_LE(alignment, alignof(std::max_align_t));
                              if (self.calls++ == self.failing_call) return nullptr;
                              ++self.live;
                              return std::memset(std::malloc(size), 0xA5, size);
                            },
                            [](void* user, void* memory) {
                              --static_cast<Ledger*>(user)->live;
                              std::free(memory);
                            },
                            kScope};
};

constexpr spvet_executor kThreeThreads{
    nullptr,
    [](void* /*user*/, uint32_t count, void (*task)(void*, uint32_t), void* context) {
      std::vector<std::jthread> running(count);
      for (uint32_t index = 0; index < count; ++index)
        running[index] = std::jthread(task, context, index);
    },
    3};

struct Sample {
  std::string name;
  Words words;
  Options options;
  spvet_result verdict;
};

// Every generated shape, with its faulty twin.
const std::vector<Sample>& shapes() {
  static const std::vector<Sample> all = [] {
    std::vector<Sample> made;
    for (const bench::Shape& shape : bench::all_shapes()) {
      for (const bool faulty : {false, true}) {
        made.push_back({shape.name, generate(shape, shape.base_size, faulty), shape.options(),
                        faulty ? SPVET_INVALID : SPVET_VALID});
      }
    }
    return made;
  }();
  return all;
}

spvet_result validate_sample(const ValidatorHandle& validator, const Sample& sample) {
  api::set_options(*validator, sample.options);
  return validate(validator, sample.words);
}

// False once there is no such allocation.
bool survives_failure(int failing_call, const Sample& sample, const spvet_executor* executor) {
  Ledger ledger{.failing_call = failing_call};
  const spvet_host host{
      .struct_size = sizeof host, .allocator = &ledger.allocator, .executor = executor};
  try {
    const ValidatorHandle validator = api::create_validator(sample.options, &host);
    const spvet_result result = validate_sample(validator, sample);
    const bool failed = ledger.calls > failing_call;
    // One thread may find an error while another runs out of memory.
    if (result != SPVET_INVALID || !sample.options.verdict_only) {
      EXPECT_EQ(result, failed ? SPVET_OUT_OF_MEMORY : sample.verdict) << sample.name;
    }
    ledger.failing_call = -1;
    if (failed) {
      EXPECT_EQ(validate_sample(validator, sample), sample.verdict) << sample.name;
    }
  } catch (const std::bad_alloc&) {
    EXPECT_LT(failing_call, 2);
  }
  EXPECT_EQ(ledger.live, 0) << sample.name;
  return ledger.calls > failing_call;
}

TEST(Allocator, EachFailureInTurnLeaksNothingAndGivesNoWrongVerdict) {
  const LevelOverride strict{.level = Level::warning, .group = Group::strict};
  for (Sample sample : shapes()) {
    const bool is_faulty = sample.verdict == SPVET_INVALID;
    sample.options.levels = {&strict, 1};
    sample.options.verdict_only = is_faulty;
    int failing_call = 0;
    while (survives_failure(failing_call, sample, is_faulty ? &kThreeThreads : nullptr))
      ++failing_call;
    EXPECT_GT(failing_call, 4);
  }
}

TEST(Allocator, IsTheCachesToo) {
  Ledger ledger{.failing_call = 0};
  const spvet_host host{sizeof host, &ledger.allocator};
  spvet_cache* cache = nullptr;
  EXPECT_EQ(spvet_cache_create(1000, &host, &cache), SPVET_ERROR_NO_MEMORY);
  ASSERT_EQ(spvet_cache_create(1000, &host, &cache), SPVET_OK);
  EXPECT_FALSE(hits(make_validator(cache), valid_module()));
  EXPECT_EQ(stats_of(cache).evictions, 0U);
  spvet_cache_destroy(cache);
  EXPECT_EQ(ledger.live, 0);
}

TEST(Allocator, IsNotCalledForAModuleThatFittedBefore) {
  Ledger ledger;
  const ValidatorHandle validator = make_validator({}, {.allocator = &ledger.allocator});
  // To make room for levels, a validator gives up its working memory.
  api::set_options(*validator, bench::strict_shape_options());
  const int lasting = ledger.live;
  for (const Sample& sample : shapes()) validate_sample(validator, sample);
  const int cold_calls = ledger.calls;
  for (size_t index = shapes().size(); index-- > 0;) {
    EXPECT_EQ(validate_sample(validator, shapes()[index]), shapes()[index].verdict);
  }
  EXPECT_EQ(ledger.calls, cold_calls);
  spvet_validator_trim(validator.get(), 0);
  EXPECT_EQ(ledger.live, lasting);
}

// In descending order. They make the shader too wide for the weakest device.
struct ManyValues {
  explicit ManyValues(uint32_t count) {
    for (uint32_t id = count; id > 0; --id) entries.push_back({id, 0, sizeof kValue});
  }

  spvet_result validate_on(const ValidatorHandle& validator) const {
    return validate(
        validator, words,
        {static_cast<uint32_t>(entries.size()), entries.data(), sizeof kValue, &kValue});
  }

  static constexpr uint32_t kValue = 129;
  std::vector<spvet_specialization_entry> entries;
  Words words = adjustable_shader();
};

TEST(Allocator, GivesADeviceOneBlock) {
  Ledger ledger{.failing_call = 0};
  const spvet_host host{sizeof host, &ledger.allocator};
  const spvet_device_info info{sizeof info};
  spvet_device* device = nullptr;
  EXPECT_EQ(spvet_device_create(&info, &host, &device), SPVET_ERROR_NO_MEMORY);
  ASSERT_EQ(spvet_device_create(&info, &host, &device), SPVET_OK);
  EXPECT_EQ(ledger.calls, 2);
  EXPECT_TRUE(std::ranges::equal(device->facts.values, make_device({})->facts.values));
  spvet_device_destroy(device);
  EXPECT_EQ(ledger.live, 0);

  std::vector<char> buffer(16'000);
  const spvet_host fixed{sizeof fixed, nullptr, buffer.data() + 1, buffer.size() - 1};
  EXPECT_EQ(spvet_device_create(&info, &fixed, &device), SPVET_OK);
}

TEST(Allocator, MayFailAnywhereWithADeviceAndValuesAndThenIsLeftAlone) {
  const DeviceHandle device = make_device({});
  const ManyValues values(1000);
  int failures = 0;
  for (bool has_failed = true; has_failed; failures += has_failed ? 1 : 0) {
    Ledger ledger{.failing_call = failures + 1};
    ValidatorHandle validator =
        make_validator({.device = device.get()}, {.allocator = &ledger.allocator});
    const spvet_result result = values.validate_on(validator);
    has_failed = ledger.calls > ledger.failing_call;
    EXPECT_EQ(result, has_failed ? SPVET_OUT_OF_MEMORY : SPVET_INVALID);
    ledger.failing_call = -1;
    EXPECT_EQ(values.validate_on(validator), SPVET_INVALID);
    const int warm_calls = ledger.calls;
    EXPECT_EQ(ManyValues(10).validate_on(validator), SPVET_INVALID);
    EXPECT_EQ(values.validate_on(validator), SPVET_INVALID);
    EXPECT_EQ(ledger.calls, warm_calls);
    if (!has_failed) {
      spvet_validator_trim(validator.get(), 0);
      EXPECT_EQ(ledger.live, 1);
      EXPECT_EQ(values.validate_on(validator), SPVET_INVALID);
    }
    validator.reset();
    EXPECT_EQ(ledger.live, 0);
  }
  EXPECT_GT(failures, 2);
}

// In descending order, and each twice, which is a finding.
struct ManyBindings : TwoStages {
  explicit ManyBindings(uint32_t count) : TwoStages(4) {
    for (uint32_t left = count; left > 0; --left) bindings.push_back({.binding = left / 2});
    pipeline.flags = SPVET_PIPELINE_HAS_LAYOUT;
    pipeline.bindings = bindings.data();
    pipeline.binding_count = count;
  }

  std::vector<spvet_binding> bindings;
};

TEST(Allocator, MayFailAnywhereInASummaryOrAPipelineAndThenIsLeftAlone) {
  const Words shader = fragment_shader(4);
  const ManyBindings many(5000);
  const std::function<spvet_result(const ValidatorHandle&)> calls[] = {
      [&](const ValidatorHandle& validator) { return summarize(validator, shader); },
      [&](const ValidatorHandle& validator) { return many.check_on(validator); }};
  for (const auto& call : calls) {
    const spvet_result verdict = &call == calls ? SPVET_VALID : SPVET_INVALID;
    int failures = 0;
    for (bool has_failed = true; has_failed; failures += has_failed ? 1 : 0) {
      Ledger ledger{.failing_call = failures + 1};
      ValidatorHandle validator = make_validator({}, {.allocator = &ledger.allocator});
      const spvet_result result = call(validator);
      has_failed = ledger.calls > ledger.failing_call;
      EXPECT_EQ(result, has_failed ? SPVET_OUT_OF_MEMORY : verdict);
      if (has_failed) {
        EXPECT_EQ(spvet_diagnostic_count(validator.get()), 0U);
        EXPECT_EQ(ledger.live, 1);
      }
      ledger.failing_call = -1;
      EXPECT_EQ(call(validator), verdict);
      const int warm_calls = ledger.calls;
      EXPECT_EQ(call(validator), verdict);
      EXPECT_EQ(ledger.calls, warm_calls);
      validator.reset();
      EXPECT_EQ(ledger.live, 0);
    }
    EXPECT_GT(failures, 2);
  }
}

TEST(Allocator, GivesASummaryOneBlock) {
  const ValidatorHandle validator = make_validator();
  ASSERT_EQ(summarize(validator, fragment_shader(2)), SPVET_VALID);
  const std::string blob = stored(take_summary(validator));
  for (const bool imports : {false, true}) {
    spvet_summary* made = nullptr;
    const auto make = [&](const spvet_host& host) {
      return imports ? spvet_summary_import(blob.data(), blob.size(), &host, &made)
                     : spvet_summary_create(validator.get(), &host, &made);
    };
    Ledger ledger{.failing_call = 0};
    EXPECT_EQ(make({sizeof(spvet_host), &ledger.allocator}), SPVET_ERROR_NO_MEMORY);
    ASSERT_EQ(make({sizeof(spvet_host), &ledger.allocator}), SPVET_OK);
    EXPECT_EQ(stored(owned(made)), blob);
    EXPECT_EQ(std::pair(ledger.calls.load(), ledger.live.load()), std::pair(2, 0));

    std::vector<char> buffer(1 + blob.size() + 64);
    EXPECT_EQ(make({sizeof(spvet_host), nullptr, &buffer[1], blob.size()}), SPVET_ERROR_NO_MEMORY);
    EXPECT_EQ(made, nullptr);
    ASSERT_EQ(make({sizeof(spvet_host), nullptr, &buffer[1], buffer.size() - 1}), SPVET_OK);
    EXPECT_EQ(stored(owned(made)), blob);
    EXPECT_EQ(make({}), SPVET_ERROR_ARGUMENT);
  }
}

TEST(Buffer, FitsThePipelinesAndSummariesThatANewOneWould) {
  std::vector<char> reused(1 << 19);
  std::vector<char> fresh(reused.size());
  const auto in = [](std::vector<char>& buffer) {
    return make_validator({}, {.buffer = buffer.data(), .buffer_size = buffer.size()});
  };
  const ValidatorHandle validator = in(reused);
  const Words shader = fragment_shader(2);
  const std::string blob = stored(summary_of(shader));
  uint32_t count = 100;
  for (; ManyBindings(count).check_on(in(fresh)) == SPVET_INVALID; count += 100) {
    EXPECT_EQ(ManyBindings(count).check_on(validator), SPVET_INVALID) << count;
    ASSERT_EQ(summarize(validator, shader), SPVET_VALID) << count;
    EXPECT_EQ(stored(take_summary(validator)), blob);
  }
  EXPECT_GT(count, 500U);
  EXPECT_EQ(ManyBindings(100'000).check_on(validator), SPVET_OUT_OF_MEMORY);
  EXPECT_EQ(TwoStages(2).check_on(validator), SPVET_VALID);
}

TEST(Buffer, FitsTheValuesThatANewOneWould) {
  const DeviceHandle device = make_device({});
  std::vector<char> reused(1 << 19);
  std::vector<char> fresh(reused.size());
  const auto in = [&](std::vector<char>& buffer) {
    return make_validator({.device = device.get()},
                          {.buffer = buffer.data(), .buffer_size = buffer.size()});
  };
  const ValidatorHandle validator = in(reused);
  for (const uint32_t count : {1U, 14'000U, 15'000U, 16'000U, 32'000U, 1U, 40'000U, 16'000U}) {
    const ManyValues values(count);
    const spvet_result expected = count < 30'000 ? SPVET_INVALID : SPVET_OUT_OF_MEMORY;
    EXPECT_EQ(values.validate_on(in(fresh)), expected) << count;
    const spvet_result result = values.validate_on(validator);
    EXPECT_TRUE(result == expected || result == SPVET_INVALID) << count;
  }
}

TEST(Buffer, OfAnySizeIsNeverOverrun) {
  constexpr char kUntouched = 'x';
  const Words words = invalid_module();
  const spvet_rule_level level{"strict", SPVET_LEVEL_ERROR};
  const spvet_options options{.struct_size = sizeof options, .levels = &level, .level_count = 1};
  std::vector<char> buffer(200'000, kUntouched);
  spvet_result result = SPVET_OUT_OF_MEMORY;
  for (size_t size = 0; result != SPVET_INVALID; size += size < 5000 ? 1 : 101) {
    ASSERT_LT(size + 100, buffer.size());
    const spvet_host host{sizeof host, nullptr, &buffer[1], size};
    spvet_validator* made = nullptr;
    const spvet_status status = spvet_validator_create(&options, &host, &made);
    ASSERT_EQ(status, made != nullptr ? SPVET_OK : SPVET_ERROR_NO_MEMORY);
    result = validate(ValidatorHandle(made), words);
    ASSERT_NE(result, SPVET_VALID);
    ASSERT_EQ(std::count(&buffer[size + 1], &buffer[size + 100], kUntouched), 99);
    ASSERT_EQ(buffer[0], kUntouched);
  }
}

TEST(Buffer, FitsWhatANewOneWouldWhateverCameBefore) {
  std::vector<char> reused(1 << 20);
  std::vector<char> fresh(reused.size());
  const auto in = [](std::vector<char>& buffer) {
    return make_validator({}, {.buffer = buffer.data(), .buffer_size = buffer.size()});
  };
  const ValidatorHandle validator = in(reused);
  size_t fitted = 0;
  for (const Sample& sample : shapes()) {
    if (validate_sample(in(fresh), sample) == SPVET_OUT_OF_MEMORY) {
      validate_sample(validator, sample);
      continue;
    }
    EXPECT_EQ(validate_sample(validator, sample), sample.verdict) << sample.name;
    ++fitted;
  }
  EXPECT_GT(fitted, 4U);
  EXPECT_LT(fitted, shapes().size());
}

TEST(Executor, GivesTheSameVerdictsInEveryMode) {
  std::vector<char> buffer(64 << 20);
  int runs = 0;
  const spvet_executor counted{
      &runs,
      [](void* user, uint32_t count, void (*task)(void*, uint32_t), void* context) {
        ++*static_cast<int*>(user);
        kThreeThreads.run(nullptr, count, task, context);
      },
      kThreeThreads.concurrency};
  const ValidatorHandle validator = make_validator(
      {}, {.buffer = buffer.data(), .buffer_size = buffer.size(), .executor = &counted});
  for (Sample sample : shapes()) {
    for (const bool verdict_only : {false, true}) {
      sample.options.verdict_only = verdict_only;
      EXPECT_EQ(validate_sample(validator, sample), sample.verdict) << sample.name;
    }
  }
  EXPECT_GT(runs, 0);
}

TEST(Executor, IsGivenAtMost256Tasks) {
  uint32_t tasks = 0;
  const spvet_executor huge{
      &tasks,
      [](void* user, uint32_t count, void (*task)(void*, uint32_t), void* context) {
        *static_cast<uint32_t*>(user) = count;
        for (uint32_t index = 0; index < count; ++index) task(context, index);
      },
      257};
  const bench::Shape& shape = *std::ranges::find(
      bench::code_shapes(), std::string_view("many_functions"), &bench::Shape::name);
  const Sample sample{shape.name, generate(shape, 10'000, false), shape.options(), SPVET_VALID};
  EXPECT_EQ(validate_sample(make_validator({}, {.executor = &huge}), sample), SPVET_VALID);
  EXPECT_EQ(tasks, 256U);
}

TEST(Input, MayBeReadOnlyUnalignedAndBigEndian) {
  Words words = valid_module();
  for (uint32_t& word : words) word = swap_bytes(word);
  const size_t size = words.size() * sizeof(uint32_t);
  auto* page = static_cast<char*>(
      mmap(nullptr, size + 1, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  std::memcpy(page + 1, words.data(), size);
  ASSERT_EQ(mprotect(page, size + 1, PROT_READ), 0);
  EXPECT_EQ(spvet_validate(make_validator().get(), page + 1, size), SPVET_VALID);
  munmap(page, size + 1);
}

// The sanitizer's frames are several times larger.
#if !defined(__SANITIZE_ADDRESS__)
// Runs `work` on a painted stack, and returns how much of the paint is gone.
size_t stack_used_by(std::function<void()> work) {
  constexpr char kPaint = 0x5A;
  std::vector<char> stack(size_t{256} * 1024, kPaint);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack.data(), stack.size());
  const char* top = nullptr;
  std::function<void()> start = [&] {
    top = static_cast<const char*>(__builtin_frame_address(0));
    work();
  };
  pthread_t thread{};
  const auto run = [](void* function) -> void* {
    (*static_cast<std::function<void()>*>(function))();
    return nullptr;
  };
  EXPECT_EQ(pthread_create(&thread, &attributes, run, &start), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return top - &*std::find_if(stack.begin(), stack.end(), [](char byte) { return byte != kPaint; });
}

TEST(Stack, TheDeepestShapesAndEveryMessageTakeUnder32Kilobytes) {
  const std::vector<Case>& cases = all_cases();
  const std::vector<Sample>& samples = shapes();
  const CacheHandle cache = make_cache();
  const size_t used = stack_used_by([&] {
    const ValidatorHandle validator = make_validator(cache.get());
    for (const Sample& sample : samples)
      EXPECT_EQ(validate_sample(validator, sample), sample.verdict);
    for (const Case& one : cases) {
      api::set_options(*validator, one.command.options_with_levels());
      EXPECT_EQ(validate(validator, one), verdict_of(one));
      for (size_t index = 0; index < spvet_diagnostic_count(validator.get()); ++index) {
        EXPECT_GT(spvet_diagnostic_message(validator.get(), index, nullptr, 0), 0U);
        EXPECT_GT(spvet_diagnostic_named_message(validator.get(), index, nullptr, 0), 0U);
        spvet_source source{.struct_size = sizeof source};
        EXPECT_EQ(spvet_diagnostic_source(validator.get(), index, &source), SPVET_OK);
      }
    }
  });
  RecordProperty("stack_bytes", std::to_string(used));
  EXPECT_GT(used, 1024U);
  EXPECT_LT(used, 32U * 1024);
}

TEST(Stack, ADeviceAndValuesTakeUnder32Kilobytes) {
  const ManyValues values(10'000);
  const CacheHandle cache = make_cache();
  const size_t used = stack_used_by([&] {
    const DeviceHandle device = make_device({});
    const ValidatorHandle validator = make_validator(cache.get(), {.device = device.get()});
    EXPECT_EQ(values.validate_on(validator), SPVET_INVALID);
    EXPECT_GT(spvet_diagnostic_message(validator.get(), 0, nullptr, 0), 0U);
  });
  RecordProperty("stack_bytes", std::to_string(used));
  EXPECT_GT(used, 1024U);
  EXPECT_LT(used, 32U * 1024);
}

TEST(Stack, SummariesAndPipelinesTakeUnder32Kilobytes) {
  const std::vector<Sample>& samples = shapes();
  const ManyBindings many(10'000);
  const DeviceHandle device = make_device({});
  const size_t used = stack_used_by([&] {
    const ValidatorHandle validator = make_validator({.device = device.get()});
    EXPECT_EQ(many.check_on(validator), SPVET_INVALID);
    for (const Sample& sample : samples) {
      api::set_options(*validator, sample.options);
      EXPECT_EQ(summarize(validator, sample.words), sample.verdict) << sample.name;
    }
  });
  RecordProperty("stack_bytes", std::to_string(used));
  EXPECT_GT(used, 1024U);
  EXPECT_LT(used, 32U * 1024);
}
#endif

}  // namespace
}  // namespace spvet::test
