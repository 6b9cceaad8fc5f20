// Takes the refused objects out of a call that creates several, so that the driver makes the rest.
#pragma once

#include <vulkan/vulkan.h>

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "library/layer/chain.h"
#include "library/layer/create_infos.h"

namespace spvet::layer {

// What the driver is to see of a call.
template <class Info>
struct Batch {
  void add(const Info& info, size_t place) {
    infos.push_back(info);
    places.push_back(place);
  }

  std::vector<Info> infos;
  std::vector<size_t> places;  // of each in the application's array, ascending
  std::vector<std::pair<size_t, std::shared_ptr<const Parts>>> libraries;  // with their places
};

// Points a derivative at its parent's place in the batch, or makes it independent of a parent that
// was refused. False if that takes a change to the application's chain, which cannot be copied.
template <class Info>
bool settle_parent(Info& pipeline, const std::vector<size_t>& places) {
  if constexpr (requires { pipeline.basePipelineIndex; }) {
    if ((flags_of(pipeline) & VK_PIPELINE_CREATE_2_DERIVATIVE_BIT) == 0 ||
        pipeline.basePipelineIndex < 0) {
      return true;
    }
    const auto parent = static_cast<size_t>(pipeline.basePipelineIndex);
    const auto found = std::lower_bound(places.begin(), places.end(), parent);
    if (found != places.end() && *found == parent) {
      pipeline.basePipelineIndex = static_cast<int32_t>(found - places.begin());
      return true;
    }
    pipeline.basePipelineIndex = -1;
    pipeline.flags &= ~VkPipelineCreateFlags{VK_PIPELINE_CREATE_DERIVATIVE_BIT};
    return chained_flags(pipeline.pNext) == nullptr;
  } else {
    return true;
  }
}

// The application reads this even of a pipeline that was not made.
inline void clear_feedback(const void* pipeline_chain) {
  const auto* feedback = find_in_chain<VkPipelineCreationFeedbackCreateInfo>(
      pipeline_chain, VK_STRUCTURE_TYPE_PIPELINE_CREATION_FEEDBACK_CREATE_INFO);
  if (feedback == nullptr) return;
  *feedback->pPipelineCreationFeedback = {};
  std::fill_n(feedback->pPipelineStageCreationFeedbacks,
              feedback->pipelineStageCreationFeedbackCount, VkPipelineCreationFeedback{});
}

template <class Info>
Batch<Info> screen(Device& device, const char* call, std::span<const Info> pipelines) {
  Batch<Info> batch;
  bool has_ended = false;
  for (Origin origin{call, "pipeline"}; origin.index < pipelines.size(); ++origin.index) {
    Info pipeline = pipelines[origin.index];
    Parts parts;
    bool passes =
        !has_ended && (has_binaries(pipeline.pNext) || admits(device, origin, pipeline, parts));
    if (passes && batch.places.size() != origin.index && !settle_parent(pipeline, batch.places)) {
      device.gate.report_refusal(origin, "base-pipeline-refused", "its base pipeline was refused");
      passes = false;
    }
    if (passes) {
      batch.add(pipeline, origin.index);
      if (parts.is_library)
        batch.libraries.emplace_back(origin.index, std::make_shared<Parts>(std::move(parts)));
    } else {
      clear_feedback(pipeline.pNext);
      has_ended |= (flags_of(pipeline) & VK_PIPELINE_CREATE_2_EARLY_RETURN_ON_FAILURE_BIT) != 0;
    }
  }
  return batch;
}

// Vulkan promises that the first null handle is the shader that failed. So the shaders that were
// linked to a refused one are still made, each by itself.
inline Batch<VkShaderCreateInfoEXT> screen(Device& device, const char* call,
                                           std::span<const VkShaderCreateInfoEXT> shaders) {
  Batch<VkShaderCreateInfoEXT> batch;
  VkShaderCreateFlagsEXT broken_link = 0;
  const std::vector<bool> passes = admit_each(device, call, shaders);
  for (size_t index = 0; index < shaders.size(); ++index) {
    const VkShaderCreateInfoEXT& shader = shaders[index];
    if (passes[index]) {
      batch.add(shader, index);
    } else {
      broken_link |= shader.flags & VK_SHADER_CREATE_LINK_STAGE_BIT_EXT;
    }
  }
  for (VkShaderCreateInfoEXT& shader : batch.infos) shader.flags &= ~broken_link;
  return batch;
}

// For a batch that lacks some of the call's objects. The result is that of the first that failed.
template <class Info, class Object, class Create>
VkResult create_the_rest(const Batch<Info>& batch, std::span<Object> objects, Create create) {
  std::vector<Object> made(batch.infos.size());
  const VkResult result =
      made.empty() ? VK_SUCCESS
                   : create(static_cast<uint32_t>(made.size()), batch.infos.data(), made.data());
  std::fill(objects.begin(), objects.end(), Object{});
  bool driver_failed_first = false;
  for (size_t index = 0; index < made.size(); ++index) {
    objects[batch.places[index]] = made[index];
    driver_failed_first |= made[index] == VK_NULL_HANDLE && batch.places[index] == index;
  }
  return driver_failed_first && result != VK_SUCCESS ? result : VK_ERROR_VALIDATION_FAILED_EXT;
}

}  // namespace spvet::layer
