// A small Vulkan program on the software driver, for tests and benchmarks.
#pragma once

#include <vulkan/vulkan.h>

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace spvet::vulkan {

struct Failure : std::runtime_error {
  Failure(const std::string& call, VkResult its_result)
      : std::runtime_error(call + " returned " + std::to_string(its_result)), result(its_result) {}

  VkResult result;
};

struct Setup {
  uint32_t api_version = VK_API_VERSION_1_3;
  bool with_layer = false;                       // the environment must lead the loader to it
  std::vector<std::string>* messages = nullptr;  // of VK_EXT_debug_utils, each as "ID: TEXT"
  std::vector<const char*> extensions;
  const void* features = nullptr;  // the pNext of VkDeviceCreateInfo
};

// Runs its steps in reverse order when it ends.
class Cleanup {
 public:
  Cleanup() = default;
  Cleanup(const Cleanup&) = delete;
  Cleanup& operator=(const Cleanup&) = delete;
  ~Cleanup() {
    for (; !steps_.empty(); steps_.pop_back()) steps_.back()();
  }

  void add(std::function<void()> step) { steps_.push_back(std::move(step)); }

 private:
  std::vector<std::function<void()>> steps_;
};

// Every call throws Failure if Vulkan does not succeed.
class ComputeHost {
 public:
  explicit ComputeHost(const Setup& setup = {});

  VkPhysicalDevice physical_device() const { return physical_device_; }
  VkDevice device() const { return device_; }

  // Creates a shader module and destroys it.
  void load(std::span<const uint32_t> code) const;

  // Dispatches "main" with `data` as the storage buffer at set 0, binding 0, and returns what the
  // buffer holds afterwards. `chained` gives the code to the pipeline with no shader module.
  std::vector<uint32_t> run(std::span<const uint32_t> code, std::span<const uint32_t> data,
                            uint32_t workgroups = 1, bool chained = false) const;

 private:
  void create_instance(const Setup& setup);
  void create_device(const Setup& setup);

  Cleanup cleanup_;
  VkInstance instance_ = VK_NULL_HANDLE;
  VkPhysicalDevice physical_device_ = VK_NULL_HANDLE;
  VkDevice device_ = VK_NULL_HANDLE;
};

}  // namespace spvet::vulkan
