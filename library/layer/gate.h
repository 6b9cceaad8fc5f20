// Decides whether a module or a pipeline may go on to the driver. One per device, for any number of
// threads.
#pragma once

#include <vulkan/vulkan.h>

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "library/core/internal/cache_file.h"
#include "library/layer/findings.h"
#include "library/layer/judge.h"
#include "library/layer/messengers.h"
#include "library/layer/parts.h"
#include "library/layer/settings.h"
#include "library/layer/shader_module.h"

namespace spvet::layer {

// Where an object came from, for its reports.
struct Origin {
  const char* call;
  const char* item = nullptr;  // such as "pipeline", if the call takes several
  size_t index = 0;
  const char* stage_name = nullptr;
};

enum class ByteOrder { unknown, host, swapped };

// As the magic number shows it.
ByteOrder byte_order_of(const void* code, size_t size);

class Gate {
 public:
  Gate(api::DeviceHandle device, const Messengers& messengers);

  // Null or false if the object is to be kept from the driver. They throw std::bad_alloc.
  std::shared_ptr<ShaderModule> admit_module(const Origin& origin, const uint32_t* code,
                                             size_t size);
  // These two add the stage to the parts, even if it is refused.
  bool admits_code(const Origin& origin, const void* code, size_t size, const Use& use,
                   Parts& parts);
  bool admits_use(const Origin& origin, ShaderModule& module, const Use& use, Parts& parts);
  // It leaves out what the parts have `reported`, and adds the rest to that.
  bool admits_parts(const Origin& origin, Parts& parts);

  // Reports an error that is the layer's own finding, not the validator's.
  void report_refusal(const Origin& origin, const char* code, const char* reason) const;

  // Saves the cache.
  void finish() noexcept;

 private:
  void open_cache();
  api::ValidatorHandle take_validator();
  template <class Work>
  auto with_validator(Work work);
  Judgement judge(const void* code, size_t size, const VkSpecializationInfo* values,
                  bool asks_cache);
  // Counts the module, and refuses it if its bytes are swapped.
  bool takes_in(const Origin& origin, const void* code, size_t size);
  // `judge_with(values)` gives the module's judgement. Says whether no finding is an error.
  template <class JudgeWith>
  bool check_stage(const Origin& origin, const Use& use, Parts& parts, JudgeWith judge_with);
  // Says whether none is an error.
  bool report(const Origin& origin, const std::vector<Finding>& findings) const;

  Settings settings_;
  Judge judge_;
  const Messengers& messengers_;
  std::optional<api::CacheFile> cache_;
  std::mutex idle_mutex_;
  std::vector<api::ValidatorHandle> idle_;
  std::atomic<uint64_t> modules_ = 0;
  std::atomic<uint64_t> cached_ = 0;
  std::atomic<uint64_t> invalid_ = 0;
  std::atomic<uint64_t> pipeline_checks_ = 0;
  std::atomic<uint64_t> summarized_stages_ = 0;
  std::atomic<uint64_t> pipeline_findings_ = 0;
};

}  // namespace spvet::layer
