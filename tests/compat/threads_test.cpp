// The shim from several threads that share a context, as shader compilers do.
#include <gtest/gtest.h>

#include <algorithm>
#include <thread>

#include "library/compat/api.h"
#include "tests/support/corpus.h"

namespace spvet::compat {

extern "C" Result spvValidate(const Context* context, const Binary* binary, Message** message);

namespace {

using Answers = std::vector<std::pair<Result, std::string>>;

Answers answers_on_the_corpus(const Context* context) {
  Answers answers;
  for (const test::Case& one : test::all_cases()) {
    const Binary binary{one.words.data(), one.words.size()};
    Message* message = nullptr;
    const Result result = spvValidate(context, &binary, &message);
    answers.emplace_back(result, message != nullptr ? message->text : "");
    spvDiagnosticDestroy(message);
  }
  return answers;
}

TEST(Shim, ThreadsThatShareAContextGetTheAnswersOfOne) {
  constexpr Environment kUniversal16{24};
  Context* context = spvContextCreate(kUniversal16);
  ASSERT_NE(context, nullptr);
  std::vector<Answers> parallel(3);
  {
    std::vector<std::jthread> threads(parallel.size());
    for (size_t index = 0; index < threads.size(); ++index) {
      threads[index] =
          std::jthread([&, index] { parallel[index] = answers_on_the_corpus(context); });
    }
  }
  const Answers serial = answers_on_the_corpus(context);
  spvContextDestroy(context);

  const auto passed = std::ranges::count(serial, Result::success, &Answers::value_type::first);
  EXPECT_GT(passed, 0);
  EXPECT_LT(passed, std::ssize(serial));
  for (const Answers& answers : parallel) EXPECT_EQ(answers, serial);
}

}  // namespace
}  // namespace spvet::compat
