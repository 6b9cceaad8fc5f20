// The allocator and the executor that a caller supplies.
#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>

#include "tests/support/corpus.h"
#include "tests/support/threads.h"

namespace spvet::test {
namespace {

struct Ledger {
  std::atomic<int> calls = 0;
  std::atomic<int> live = 0;
  std::atomic<size_t> bytes = 0;
  int failing_call = -1;

  Allocator allocator() {
    return {this,
            [](void* user, size_t size) -> void* {
              auto& self = *static_cast<Ledger*>(user);
              if (self.calls++ == self.failing_call) return nullptr;
              ++self.live;
              self.bytes += size;
              return std::malloc(size);
            },
            [](void* user, void* memory) {
              --static_cast<Ledger*>(user)->live;
              std::free(memory);
            }};
  }
};

// Every tenth function has a fault.
std::vector<uint32_t> many_functions() {
  std::string source = R"(OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
      %void = OpTypeVoid %int = OpTypeInt 32 1 %one = OpConstant %int 1 %fn = OpTypeFunction %void )";
  for (int function = 0; function < 100; ++function) {
    const std::string name = "%f" + std::to_string(function);
    source.append(name)
        .append(" = OpFunction %void None %fn ")
        .append(name)
        .append("_entry = OpLabel\n");
    for (int line = 0; line < 250; ++line) {
      const bool is_fault = function % 10 == 0 && line == 7;
      source.append(name).append("_").append(std::to_string(line));
      source.append(is_fault ? " = OpFAdd" : " = OpIAdd").append(" %int %one %one\n");
    }
    source += "OpReturn OpFunctionEnd\n";
  }
  return assembled(source);
}

TEST(Executor, ThreadCountDoesNotChangeTheDiagnostics) {
  const std::vector<uint32_t> words = many_functions();
  Validator serial;
  ASSERT_EQ(serial.validate(std::as_bytes(std::span(words)), {}), Outcome::invalid);
  ASSERT_EQ(serial.diagnostics().size(), 10U);
  for (const uint32_t concurrency : {2U, 3U, 8U}) {
    int runs = 0;
    Validator parallel(system_allocator(), threads(concurrency, runs));
    parallel.validate(std::as_bytes(std::span(words)), {});
    EXPECT_EQ(runs, 1);
    EXPECT_EQ(rendered(parallel), rendered(serial));
  }
}

TEST(Allocator, EachFailureIsReportedLeaksNothingAndLeavesTheValidatorUsable) {
  const std::vector<uint32_t> words = many_functions();
  const auto bytes = std::as_bytes(std::span(words));
  int failures = 0;
  for (bool failed = true; failed; ++failures) {
    Ledger ledger{.failing_call = failures};
    {
      int runs = 0;
      Validator validator(ledger.allocator(), threads(2, runs));
      const Outcome outcome = validator.validate(bytes, {});
      failed = ledger.calls > ledger.failing_call;
      EXPECT_EQ(outcome, failed ? Outcome::out_of_memory : Outcome::invalid);
      ledger.failing_call = -1;
      EXPECT_EQ(validator.validate(bytes, {}), Outcome::invalid);
      EXPECT_EQ(validator.diagnostics().size(), 10U);
    }
    EXPECT_EQ(ledger.live, 0);
  }
  EXPECT_GT(failures, 4);
}

TEST(Allocator, AWarmValidatorAllocatesNothing) {
  const std::vector<uint32_t> words = many_functions();
  Ledger ledger;
  Validator validator(ledger.allocator());
  validator.validate(std::as_bytes(std::span(words)), {});
  const int cold_calls = ledger.calls;
  validator.validate(std::as_bytes(std::span(words)), {});
  EXPECT_EQ(ledger.calls, cold_calls);
}

TEST(Allocator, MemoryFollowsTheModuleNotItsBound) {
  const std::vector<uint32_t> words = assembled(
      "OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 %4194302 = "
      "OpTypeVoid");
  Ledger ledger;
  EXPECT_EQ(Validator(ledger.allocator()).validate(std::as_bytes(std::span(words)), {}),
            Outcome::valid);
  EXPECT_LT(ledger.bytes, 1U << 20);
}

}  // namespace
}  // namespace spvet::test
