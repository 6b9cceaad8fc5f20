#include "engine/device/needs.h"

#include <algorithm>

#include "engine/device/statements.h"
#include "engine/pipeline/enumerants.h"

namespace spvet::device {
namespace {

struct StageBit {
  ExecutionModel model;
  uint32_t bit;
};

constexpr StageBit kStageBits[] = {
    {ExecutionModel::Vertex, pipeline::kVertex},
    {ExecutionModel::TessellationControl, pipeline::kTessellationControl},
    {ExecutionModel::TessellationEvaluation, pipeline::kTessellationEvaluation},
    {ExecutionModel::Geometry, pipeline::kGeometry},
    {ExecutionModel::Fragment, pipeline::kFragment},
    {ExecutionModel::GLCompute, pipeline::kCompute},
    {ExecutionModel::TaskEXT, pipeline::kTask},
    {ExecutionModel::TaskNV, pipeline::kTask},
    {ExecutionModel::MeshEXT, pipeline::kMesh},
    {ExecutionModel::MeshNV, pipeline::kMesh},
    {ExecutionModel::RayGenerationKHR, pipeline::kRayGeneration},
    {ExecutionModel::AnyHitKHR, pipeline::kAnyHit},
    {ExecutionModel::ClosestHitKHR, pipeline::kClosestHit},
    {ExecutionModel::MissKHR, pipeline::kMiss},
    {ExecutionModel::IntersectionKHR, pipeline::kIntersection},
    {ExecutionModel::CallableKHR, pipeline::kCallable},
};

// Empty for the other tests.
std::span<const Enabler> enablers_of(const Need& need) {
  const auto row = static_cast<size_t>(need.amount);
  switch (need.requirement->test) {
    case Test::capability:
      return tables::kSpirvCapabilities[row].enablers.all();
    case Test::extension:
      return tables::kSpirvExtensions[row].enablers.all();
    default:
      return {};
  }
}

bool has_any(const Device& device, std::span<const Key> keys) {
  return std::any_of(keys.begin(), keys.end(), [&](Key key) { return device.has(key); });
}

bool applies(const Requirement& requirement, const Device& device) {
  return !has_any(device, requirement.unless) &&
         std::all_of(std::begin(requirement.when), std::end(requirement.when),
                     [&](Key key) { return key == Key::none || device.has(key); });
}

bool passes(const Need& need, const Device& device) {
  const Requirement& requirement = *need.requirement;
  const int64_t value = device[requirement.keys[0]];
  switch (requirement.test) {
    case Test::any_of:
      return has_any(device, requirement.keys);
    case Test::at_most:
      return need.amount <= value - device[requirement.reserved];
    case Test::at_least:
      return need.amount >= value;
    case Test::multiple_of:
      return value <= 0 || need.amount % value == 0;
    case Test::in_stages:
      return (value & vulkan_stage(static_cast<ExecutionModel>(need.amount))) != 0;
    case Test::independence:
      return need.amount <= independence_rank(value);
    case Test::spirv_version:
      return need.amount <= target_of(device).spirv_version;
    case Test::capability:
    case Test::extension:
      return std::ranges::any_of(enablers_of(need), [&](Enabler one) { return device.has(one); });
    case Test::shape:
      return may_be_listed(need.shape(), device);
    case Test::never:
      break;
  }
  return false;
}

}  // namespace

bool is_met(const Need& need, const Device& device) {
  return passes(need, device) || !applies(*need.requirement, device);
}

Remedies remedies_of(const Need& need) {
  Remedies remedies{};
  for (const Enabler& enabler : enablers_of(need)) {
    if (remedies.count < std::size(remedies.items)) remedies.items[remedies.count++] = enabler;
  }
  for (const Key key : need.requirement->keys) {
    if (key != Key::none) remedies.items[remedies.count++] = {key, 0};
  }
  return remedies;
}

uint32_t vulkan_stage(ExecutionModel model) {
  for (const StageBit& row : kStageBits) {
    if (row.model == model) return row.bit;
  }
  return 0;
}

Stages stages_of(int64_t vulkan_stage_flags) {
  Stages stages;
  for (const StageBit& row : kStageBits) {
    if ((vulkan_stage_flags & row.bit) != 0) stages = stages | row.model;
  }
  return stages;
}

}  // namespace spvet::device
