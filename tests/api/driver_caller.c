/* Plays the application for the guide's driver.c, with a valid module on standard input. */
#include <spvet/spvet.h>
#include <stdio.h>
#include <stdlib.h>
#include <vulkan/vulkan.h>

spvet_device* create_device(const VkAllocationCallbacks* callbacks, uint32_t api_version,
                            const VkDeviceCreateInfo* enabled,
                            const VkPhysicalDeviceProperties2* properties);
spvet_validator* create_validator(const VkAllocationCallbacks* callbacks, spvet_cache* cache,
                                  const spvet_device* device, int for_stages);
VkResult check_module(spvet_validator* validator, const VkShaderModuleCreateInfo* info,
                      const VkSpecializationInfo* values, const uint8_t sha256[32]);

static void* allocate(void* live, size_t size, size_t alignment, VkSystemAllocationScope scope) {
  ++*(int*)live;
  return alignment <= 16 && scope == VK_SYSTEM_ALLOCATION_SCOPE_DEVICE ? malloc(size) : NULL;
}

static void release(void* live, void* memory) {
  --*(int*)live;
  free(memory);
}

/* The module has a workgroup of several invocations. */
static int check_a_stage(const VkAllocationCallbacks* callbacks, spvet_cache* cache,
                         const spvet_device* device, const VkShaderModuleCreateInfo* info,
                         const VkSpecializationInfo* values) {
  const uint8_t digest[32] = {1};
  spvet_validator* validator = create_validator(callbacks, cache, device, 1);
  const VkResult result = check_module(validator, info, values, digest);
  spvet_validator_destroy(validator);
  return result == VK_SUCCESS;
}

int main(void) {
  static uint32_t code[1 << 16];
  const uint8_t digest[32] = {1};
  const uint8_t other_digest[32] = {2};
  const uint8_t swapped_digest[32] = {3};
  int live = 0;
  const VkAllocationCallbacks callbacks = {&live, allocate, NULL, release, NULL, NULL};
  VkShaderModuleCreateInfo info = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, NULL, 0,
                                   fread(code, 1, sizeof code, stdin), code};
  spvet_cache* cache = NULL;
  spvet_cache_create(4096, NULL, &cache);
  const VkDeviceCreateInfo enabled = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO};
  const VkPhysicalDeviceProperties2 no_room = {.sType =
                                                   VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2};
  spvet_device* device = create_device(&callbacks, VK_API_VERSION_1_4, &enabled, NULL);
  spvet_device* tiny = create_device(&callbacks, VK_API_VERSION_1_4, &enabled, &no_room);
  const VkSpecializationMapEntry entries[] = {{99, 0, 4}, {99, 0, 4}};
  const VkSpecializationInfo values = {1, entries, 4, digest};
  const VkSpecializationInfo repeated = {2, entries, 4, digest};
  if (!check_a_stage(&callbacks, cache, device, &info, &values)) return 7;
  if (check_a_stage(&callbacks, cache, device, &info, &repeated)) return 8;
  if (check_a_stage(&callbacks, cache, tiny, &info, &values)) return 9;
  spvet_validator* validator = create_validator(&callbacks, cache, tiny, 0);
  spvet_device_destroy(tiny);
  spvet_device_destroy(device);

  if (check_module(validator, &info, NULL, digest) != VK_SUCCESS || live == 0) return 1;
  if (check_module(validator, &info, NULL, digest) != VK_SUCCESS) return 2;
  if (!spvet_validator_hit_cache(validator)) return 3;
  info.codeSize -= 4;
  if (check_module(validator, &info, NULL, other_digest) != VK_ERROR_VALIDATION_FAILED_EXT)
    return 4;
  info.codeSize += 4;
  for (size_t word = 0; word < info.codeSize / 4; ++word)
    code[word] = __builtin_bswap32(code[word]);
  if (check_module(validator, &info, NULL, swapped_digest) != VK_ERROR_VALIDATION_FAILED_EXT)
    return 6;
  spvet_validator_destroy(validator);
  spvet_cache_destroy(cache);
  return live == 0 ? 0 : 5;
}
