// Decides whether a module may go on to the driver. One per device, for any number of threads.
#pragma once

#include <vulkan/vulkan.h>

#include <atomic>
#include <mutex>
#include <optional>
#include <spvet/spvet.hpp>
#include <vector>

#include "library/core/internal/cache_file.h"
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
  Gate(const spvet_options& options, const Messengers& messengers);

  // False if the module is to be kept from the driver. Throws std::bad_alloc.
  bool admits(const Origin& origin, const void* code, size_t size);

  // Reports an error that is the layer's own finding, not the validator's.
  void report_refusal(const Origin& origin, const char* code, const char* reason) const;

  // Saves the cache.
  void finish() noexcept;

 private:
  void choose_levels();
  void open_cache();
  Validator take_validator();
  void report(const Origin& origin, const Validator& validator) const;

  Settings settings_;
  std::vector<spvet_rule_level> levels_;
  spvet_options options_;
  const Messengers& messengers_;
  std::optional<api::CacheFile> cache_;
  std::mutex idle_mutex_;
  std::vector<Validator> idle_;
  std::atomic<uint64_t> modules_ = 0;
  std::atomic<uint64_t> cached_ = 0;
  std::atomic<uint64_t> invalid_ = 0;
};

}  // namespace spvet::layer
