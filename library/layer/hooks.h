// The commands that the layer takes over.
#pragma once

#include <vulkan/vulkan.h>

#include <span>

namespace spvet::layer {

struct Hook {
  template <class Function>
  Hook(const char* its_name, Function* its_function)
      : name(its_name), function(reinterpret_cast<PFN_vkVoidFunction>(its_function)) {}

  const char* name;
  PFN_vkVoidFunction function;
};

// The device commands that take SPIR-V, or make or end what a pipeline is built from.
std::span<const Hook> code_hooks();

}  // namespace spvet::layer
