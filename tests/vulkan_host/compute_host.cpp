#include "tests/vulkan_host/compute_host.h"

#include <algorithm>

#define CHECKED(function, ...) expect_success(#function, function(__VA_ARGS__))

namespace spvet::vulkan {
namespace {

// The software driver has one queue family, and one type of memory, which the host can see.
constexpr uint32_t kQueueFamily = 0;
constexpr uint32_t kMemoryType = 0;

void expect_success(const char* call, VkResult result) {
  if (result != VK_SUCCESS) throw Failure(call, result);
}

VKAPI_ATTR VkBool32 VKAPI_CALL note_message(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                            VkDebugUtilsMessageTypeFlagsEXT /*types*/,
                                            const VkDebugUtilsMessengerCallbackDataEXT* data,
                                            void* messages) {
  static_cast<std::vector<std::string>*>(messages)->push_back(std::string(data->pMessageIdName) +
                                                              ": " + data->pMessage);
  return VK_FALSE;
}

VkShaderModuleCreateInfo module_info(std::span<const uint32_t> code) {
  return {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
          .codeSize = code.size_bytes(),
          .pCode = code.data()};
}

// The objects of one dispatch.
class Job {
 public:
  explicit Job(VkDevice device) : device_(device) {}

  void create_pipeline(std::span<const uint32_t> code, bool chained) {
    const VkDescriptorSetLayoutBinding binding{0, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1,
                                               VK_SHADER_STAGE_COMPUTE_BIT};
    set_layout_ = create(vkCreateDescriptorSetLayout, vkDestroyDescriptorSetLayout,
                         {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                          .bindingCount = 1,
                          .pBindings = &binding});
    layout_ = create(vkCreatePipelineLayout, vkDestroyPipelineLayout,
                     {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                      .setLayoutCount = 1,
                      .pSetLayouts = &set_layout_});
    const VkShaderModuleCreateInfo module = module_info(code);
    const VkComputePipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .pNext = chained ? &module : nullptr,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .module = chained ? VK_NULL_HANDLE
                                    : create(vkCreateShaderModule, vkDestroyShaderModule, module),
                  .pName = "main"},
        .layout = layout_};
    CHECKED(vkCreateComputePipelines, device_, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline_);
    cleanup_.add([this] { vkDestroyPipeline(device_, pipeline_, nullptr); });
  }

  std::span<uint32_t> create_buffer(size_t words) {
    buffer_ = create(vkCreateBuffer, vkDestroyBuffer,
                     {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                      .size = words * sizeof(uint32_t),
                      .usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT});
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device_, buffer_, &needs);
    VkDeviceMemory memory = create(vkAllocateMemory, vkFreeMemory,
                                   {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                    .allocationSize = needs.size,
                                    .memoryTypeIndex = kMemoryType});
    CHECKED(vkBindBufferMemory, device_, buffer_, memory, 0);
    void* mapped = nullptr;
    CHECKED(vkMapMemory, device_, memory, 0, VK_WHOLE_SIZE, 0, &mapped);
    return {static_cast<uint32_t*>(mapped), words};
  }

  void dispatch(uint32_t workgroups) {
    VkDescriptorSet set = describe_buffer();
    const VkCommandBufferAllocateInfo allocation{
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = create(vkCreateCommandPool, vkDestroyCommandPool,
                              {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                               .queueFamilyIndex = kQueueFamily}),
        .commandBufferCount = 1};
    VkCommandBuffer commands = VK_NULL_HANDLE;
    CHECKED(vkAllocateCommandBuffers, device_, &allocation, &commands);
    const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    CHECKED(vkBeginCommandBuffer, commands, &begin);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline_);
    vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout_, 0, 1, &set, 0,
                            nullptr);
    vkCmdDispatch(commands, workgroups, 1, 1);
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                                  VK_ACCESS_SHADER_WRITE_BIT, VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                         0, 1, &barrier, 0, nullptr, 0, nullptr);
    CHECKED(vkEndCommandBuffer, commands);

    VkQueue queue = VK_NULL_HANDLE;
    vkGetDeviceQueue(device_, kQueueFamily, 0, &queue);
    const VkSubmitInfo submission{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                                  .commandBufferCount = 1,
                                  .pCommandBuffers = &commands};
    CHECKED(vkQueueSubmit, queue, 1, &submission, VK_NULL_HANDLE);
    CHECKED(vkQueueWaitIdle, queue);
  }

 private:
  template <class Info, class Object, class Destroy>
  Object create(VkResult (*make)(VkDevice, const Info*, const VkAllocationCallbacks*, Object*),
                Destroy destroy, const Info& info) {
    Object object = VK_NULL_HANDLE;
    expect_success("creating an object", make(device_, &info, nullptr, &object));
    cleanup_.add([this, destroy, object] { destroy(device_, object, nullptr); });
    return object;
  }

  VkDescriptorSet describe_buffer() {
    const VkDescriptorPoolSize size{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1};
    const VkDescriptorSetAllocateInfo allocation{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = create(vkCreateDescriptorPool, vkDestroyDescriptorPool,
                                 {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                  .maxSets = 1,
                                  .poolSizeCount = 1,
                                  .pPoolSizes = &size}),
        .descriptorSetCount = 1,
        .pSetLayouts = &set_layout_};
    VkDescriptorSet set = VK_NULL_HANDLE;
    CHECKED(vkAllocateDescriptorSets, device_, &allocation, &set);
    const VkDescriptorBufferInfo whole{buffer_, 0, VK_WHOLE_SIZE};
    const VkWriteDescriptorSet write{.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                     .dstSet = set,
                                     .descriptorCount = 1,
                                     .descriptorType = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                                     .pBufferInfo = &whole};
    vkUpdateDescriptorSets(device_, 1, &write, 0, nullptr);
    return set;
  }

  VkDevice device_;
  VkDescriptorSetLayout set_layout_ = VK_NULL_HANDLE;
  VkPipelineLayout layout_ = VK_NULL_HANDLE;
  VkPipeline pipeline_ = VK_NULL_HANDLE;
  VkBuffer buffer_ = VK_NULL_HANDLE;
  Cleanup cleanup_;
};

}  // namespace

ComputeHost::ComputeHost(const Setup& setup) {
  create_instance(setup);
  create_device(setup);
}

void ComputeHost::create_instance(const Setup& setup) {
  const char* layer = "VK_LAYER_spvet";
  const char* extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                      .apiVersion = setup.api_version};
  const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                  .pApplicationInfo = &application,
                                  .enabledLayerCount = setup.with_layer ? 1U : 0U,
                                  .ppEnabledLayerNames = &layer,
                                  .enabledExtensionCount = setup.messages != nullptr ? 1U : 0U,
                                  .ppEnabledExtensionNames = &extension};
  CHECKED(vkCreateInstance, &info, nullptr, &instance_);
  cleanup_.add([instance = instance_] { vkDestroyInstance(instance, nullptr); });
  if (setup.messages == nullptr) return;

  const auto create_messenger = reinterpret_cast<PFN_vkCreateDebugUtilsMessengerEXT>(
      vkGetInstanceProcAddr(instance_, "vkCreateDebugUtilsMessengerEXT"));
  const auto destroy_messenger = reinterpret_cast<PFN_vkDestroyDebugUtilsMessengerEXT>(
      vkGetInstanceProcAddr(instance_, "vkDestroyDebugUtilsMessengerEXT"));
  const VkDebugUtilsMessengerCreateInfoEXT listener{
      .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
      .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                         VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
      .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT,
      .pfnUserCallback = note_message,
      .pUserData = setup.messages};
  VkDebugUtilsMessengerEXT messenger = VK_NULL_HANDLE;
  CHECKED(create_messenger, instance_, &listener, nullptr, &messenger);
  cleanup_.add([=, instance = instance_] { destroy_messenger(instance, messenger, nullptr); });
}

void ComputeHost::create_device(const Setup& setup) {
  uint32_t count = 0;
  CHECKED(vkEnumeratePhysicalDevices, instance_, &count, nullptr);
  std::vector<VkPhysicalDevice> all(count);
  CHECKED(vkEnumeratePhysicalDevices, instance_, &count, all.data());
  const auto software = std::find_if(all.begin(), all.end(), [](VkPhysicalDevice candidate) {
    VkPhysicalDeviceProperties properties;
    vkGetPhysicalDeviceProperties(candidate, &properties);
    return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU;
  });
  if (software == all.end()) {
    throw Failure("the search for Mesa's software driver", VK_ERROR_INCOMPATIBLE_DRIVER);
  }
  physical_device_ = *software;
  const float priority = 1;
  const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                      .queueFamilyIndex = kQueueFamily,
                                      .queueCount = 1,
                                      .pQueuePriorities = &priority};
  const VkDeviceCreateInfo info{
      .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
      .pNext = setup.features,
      .queueCreateInfoCount = 1,
      .pQueueCreateInfos = &queue,
      .enabledExtensionCount = static_cast<uint32_t>(setup.extensions.size()),
      .ppEnabledExtensionNames = setup.extensions.data()};
  CHECKED(vkCreateDevice, physical_device_, &info, nullptr, &device_);
  cleanup_.add([device = device_] { vkDestroyDevice(device, nullptr); });
}

void ComputeHost::load(std::span<const uint32_t> code) const {
  const VkShaderModuleCreateInfo info = module_info(code);
  VkShaderModule module = VK_NULL_HANDLE;
  CHECKED(vkCreateShaderModule, device_, &info, nullptr, &module);
  vkDestroyShaderModule(device_, module, nullptr);
}

std::vector<uint32_t> ComputeHost::run(std::span<const uint32_t> code,
                                       std::span<const uint32_t> data, uint32_t workgroups,
                                       bool chained) const {
  Job job(device_);
  job.create_pipeline(code, chained);
  const std::span<uint32_t> buffer = job.create_buffer(data.size());
  std::copy(data.begin(), data.end(), buffer.begin());
  job.dispatch(workgroups);
  return {buffer.begin(), buffer.end()};
}

}  // namespace spvet::vulkan
