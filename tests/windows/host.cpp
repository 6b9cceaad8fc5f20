// Uses the package's DLLs as other programs do. Prints what each makes of a module, and then of
// that module without its last word.
#include <spvet/spvet.h>
#include <vulkan/vk_layer.h>
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <span>
#include <string_view>
#include <thread>
#include <vector>

// As SPIRV-Tools declares them.
extern "C" {
void* spvContextCreate(int environment);
void spvContextDestroy(void* context);
int spvValidateBinary(void* context, const uint32_t* words, size_t count, void** diagnostic);
void spvDiagnosticDestroy(void* diagnostic);
}

namespace {

using Words = std::span<const uint32_t>;

bool library_accepts(Words words) {
  spvet_validator* validator = nullptr;
  spvet_validator_create(nullptr, nullptr, &validator);
  const spvet_result result = spvet_validate(validator, words.data(), words.size_bytes());
  spvet_validator_destroy(validator);
  return result == SPVET_VALID;
}

// On a thread that then ends, and so frees the shim's memory for it.
bool shim_accepts(Words words) {
  constexpr int kSpirv16 = 25;
  int result = 0;
  std::thread([&] {
    void* context = spvContextCreate(kSpirv16);
    void* diagnostic = nullptr;
    result = spvValidateBinary(context, words.data(), words.size(), &diagnostic);
    spvDiagnosticDestroy(diagnostic);
    spvContextDestroy(context);
  }).join();
  return result == 0;
}

// Like the loader's objects, it starts with the address of a table.
const void* object = &object;

template <class Function>
PFN_vkVoidFunction erased(Function function) {
  return reinterpret_cast<PFN_vkVoidFunction>(function);
}

// A driver that makes whatever it is asked for.
template <class Handle>
PFN_vkVoidFunction driver(Handle /*handle*/, const char* text) {
  const std::string_view name = text;
  if (name == "vkCreateInstance") {
    return erased<PFN_vkCreateInstance>([](auto, auto, VkInstance* made) {
      *made = reinterpret_cast<VkInstance>(&object);
      return VK_SUCCESS;
    });
  }
  if (name == "vkCreateDevice" || name == "vkCreateShaderModule") {
    return erased<PFN_vkCreateDevice>([](auto, auto, auto, VkDevice* made) {
      *made = reinterpret_cast<VkDevice>(&object);
      return VK_SUCCESS;
    });
  }
  if (name != "vkGetPhysicalDeviceProperties") return nullptr;
  return erased<PFN_vkGetPhysicalDeviceProperties>([](auto, VkPhysicalDeviceProperties* found) {
    *found = {.apiVersion = VK_API_VERSION_1_3,
              .limits = {.maxComputeSharedMemorySize = 32768,
                         .maxComputeWorkGroupInvocations = 1024,
                         .maxComputeWorkGroupSize = {1024, 1024, 64}}};
  });
}

#define COMMAND(name, find, owner) reinterpret_cast<PFN_##name>(layer.find(owner, #name))

// The device is never destroyed, so the layer saves its cache as the process ends.
bool layer_accepts(Words words) {
  static VkNegotiateLayerInterface layer{LAYER_NEGOTIATE_INTERFACE_STRUCT, nullptr, 2};
  static VkDevice device = [] {
    HMODULE library = LoadLibraryW(L"VkLayer_spvet.dll");
    reinterpret_cast<PFN_vkNegotiateLoaderLayerInterfaceVersion>(
        erased(GetProcAddress(library, "vkNegotiateLoaderLayerInterfaceVersion")))(&layer);
    VkLayerInstanceLink first{nullptr, driver};
    VkLayerInstanceCreateInfo above{
        VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO, nullptr, VK_LAYER_LINK_INFO, {&first}};
    const VkApplicationInfo application{.apiVersion = VK_API_VERSION_1_3};
    const VkInstanceCreateInfo wanted{.pNext = &above, .pApplicationInfo = &application};
    VkInstance instance = nullptr;
    COMMAND(vkCreateInstance, pfnGetInstanceProcAddr, nullptr)(&wanted, nullptr, &instance);

    VkLayerDeviceLink second{nullptr, driver, driver};
    VkLayerDeviceCreateInfo below{
        VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO, nullptr, VK_LAYER_LINK_INFO, {&second}};
    const VkDeviceCreateInfo info{.pNext = &below};
    VkDevice made = nullptr;
    const auto create = COMMAND(vkCreateDevice, pfnGetInstanceProcAddr, instance);
    create(reinterpret_cast<VkPhysicalDevice>(instance), &info, nullptr, &made);
    return made;
  }();
  const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                      .codeSize = words.size_bytes(),
                                      .pCode = words.data()};
  VkShaderModule module = nullptr;
  const auto create = COMMAND(vkCreateShaderModule, pfnGetDeviceProcAddr, device);
  return create(device, &info, nullptr, &module) == VK_SUCCESS;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::vector<uint32_t> module(std::filesystem::file_size(argv[1]) / sizeof(uint32_t));
  const Words whole = module;
  std::ifstream(argv[1], std::ios::binary)
      .read(reinterpret_cast<char*>(module.data()), static_cast<int>(whole.size_bytes()));
  for (const auto accepts : {library_accepts, shim_accepts, layer_accepts}) {
    for (const Words words : {whole, whole.first(whole.size() - 1)})
      std::printf("%s ", accepts(words) ? "valid" : "invalid");
  }
}
