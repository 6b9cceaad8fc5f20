// Decides whether a module may go on to the driver. One per device, for any number of threads.
#pragma once

#include <vulkan/vulkan.h>

#include <atomic>
#include <map>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <vector>

#include "library/core/internal/cache_file.h"
#include "library/layer/findings.h"
#include "library/layer/judge.h"
#include "library/layer/messengers.h"
#include "library/layer/settings.h"

namespace spvet::layer {

// Where a module came from, for its reports.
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

  // False if the object is to be kept from the driver. They throw std::bad_alloc.
  bool admits_code(const Origin& origin, const void* code, size_t size, const Use& use);
  // What is `pending` is to be remembered with the module's handle, for its uses.
  bool admits_module(const Origin& origin, const void* code, size_t size, PendingFindings& pending);
  bool admits_use(const Origin& origin, VkShaderModule module, const Use& use) const;

  void remember(VkShaderModule module, PendingFindings pending);
  void forget(VkShaderModule module);

  // Reports an error that is the layer's own finding, not the validator's.
  void report_refusal(const Origin& origin, const char* code, const char* reason) const;

  // Saves the cache.
  void finish() noexcept;

 private:
  void open_cache();
  api::ValidatorHandle take_validator();
  bool admits(const Origin& origin, const void* code, size_t size, const Use* use,
              PendingFindings& pending);
  // Says whether none is an error.
  bool report(const Origin& origin, const std::vector<Finding>& findings) const;

  Settings settings_;
  Judge judge_;
  const Messengers& messengers_;
  std::optional<api::CacheFile> cache_;
  std::mutex idle_mutex_;
  std::vector<api::ValidatorHandle> idle_;
  mutable std::shared_mutex pending_mutex_;
  std::map<VkShaderModule, PendingFindings> pending_;  // of the few modules that have any
  std::atomic<uint64_t> modules_ = 0;
  std::atomic<uint64_t> cached_ = 0;
  std::atomic<uint64_t> invalid_ = 0;
};

}  // namespace spvet::layer
