// What the layer keeps of a VkShaderModule. For any number of threads.
#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "library/layer/judge.h"

namespace spvet::layer {

// It has the code only while that may still be needed: for a first analysis, or for other values.
class ShaderModule {
 public:
  ShaderModule(const uint32_t* code, size_t size, const Judgement& at_creation)
      : with_defaults_(at_creation.analysis) {
    reported_.add(at_creation.findings);
    if (!with_defaults_ || with_defaults_->follows_values)
      code_ = std::make_shared<const Words>(code, code + size / sizeof *code);
  }

  // `judge(code)` analyses with the values, if the use `has_values`. The findings are those that
  // the module's creation did not have.
  template <class Validate>
  Judgement judge_use(bool has_values, Validate judge) {
    std::unique_lock lock(mutex_);
    if (!code_ || (with_defaults_ && !has_values)) return {.analysis = with_defaults_};
    const std::shared_ptr<const Words> code = code_;
    lock.unlock();
    Judgement judgement = judge(*code);
    reported_.remove_from(judgement.findings);
    lock.lock();
    if (!has_values || !judgement.analysis->follows_values) with_defaults_ = judgement.analysis;
    if (!judgement.analysis->follows_values) code_.reset();
    return judgement;
  }

 private:
  using Words = std::vector<uint32_t>;

  Reported reported_;
  std::mutex mutex_;
  std::shared_ptr<const Words> code_;
  std::shared_ptr<const Analysis> with_defaults_;
};

}  // namespace spvet::layer
