// The limits on a graphics stage's inputs and outputs.
#include <algorithm>
#include <bit>
#include <tuple>

#include "engine/analysis/stage_interface.h"
#include "engine/base/sort.h"
#include "passes/framework/devices.h"

#include "passes/device/interface_limits.rules.inc"

namespace spvet {
namespace {

enum class InterfaceUnit : uint8_t { locations, components, components_with_builtins };

struct InterfaceLimit {
  InterfaceUnit unit;
  Requirement requirement;
};

// A device without the stage's `feature` may state 0 for the limit.
constexpr InterfaceLimit interface_limit(InterfaceUnit unit, const char* what, Key limit,
                                         Key feature = Key::none,
                                         const Rule& reported = rule::device_limit) {
  return {unit,
          {&reported, vuid::RuntimeSpirv_Location_06272, Test::at_most, what, {limit}, {feature}}};
}

struct StageLimits {
  ExecutionModel model;
  InterfaceLimit inputs;  // blank if the stage has none with locations
  InterfaceLimit outputs;
};

// Vulkan does not say how built-ins count. They count here where Khronos' layer counts them.
constexpr StageLimits kStageLimits[] = {
    {ExecutionModel::Fragment,
     interface_limit(InterfaceUnit::components_with_builtins,
                     "fragment input components, with built-ins and unused locations",
                     Key::maxFragmentInputComponents),
     interface_limit(InterfaceUnit::locations, "fragment output locations",
                     Key::maxFragmentOutputAttachments)},
    {ExecutionModel::Vertex,
     interface_limit(InterfaceUnit::locations, "vertex input locations",
                     Key::maxVertexInputAttributes, Key::none, rule::device_limit_strict),
     interface_limit(InterfaceUnit::components_with_builtins,
                     "vertex output components, with built-ins and unused locations",
                     Key::maxVertexOutputComponents)},
    {ExecutionModel::TessellationControl,
     interface_limit(InterfaceUnit::components,
                     "tessellation control input components, with unused locations",
                     Key::maxTessellationControlPerVertexInputComponents, Key::tessellationShader),
     interface_limit(
         InterfaceUnit::components, "tessellation control output components, with unused locations",
         Key::maxTessellationControlPerVertexOutputComponents, Key::tessellationShader)},
    {ExecutionModel::TessellationEvaluation,
     interface_limit(InterfaceUnit::components,
                     "tessellation evaluation input components, with unused locations",
                     Key::maxTessellationEvaluationInputComponents, Key::tessellationShader),
     interface_limit(InterfaceUnit::components,
                     "tessellation evaluation output components, with unused locations",
                     Key::maxTessellationEvaluationOutputComponents, Key::tessellationShader)},
    {ExecutionModel::Geometry,
     interface_limit(InterfaceUnit::components_with_builtins,
                     "geometry input components, with built-ins and unused locations",
                     Key::maxGeometryInputComponents, Key::geometryShader),
     interface_limit(InterfaceUnit::components_with_builtins,
                     "geometry output components, with built-ins and unused locations",
                     Key::maxGeometryOutputComponents, Key::geometryShader)},
    {ExecutionModel::MeshEXT,
     {},
     interface_limit(InterfaceUnit::components, "mesh output components, with unused locations",
                     Key::maxMeshOutputComponents_EXT, Key::meshShader_EXT,
                     rule::device_limit_strict)},
    // The NV form has no limit of its own.
    {ExecutionModel::MeshNV,
     {},
     interface_limit(InterfaceUnit::components, "mesh output components, with unused locations",
                     Key::maxFragmentInputComponents, Key::meshShader_NV,
                     rule::device_limit_strict)},
};

constexpr Requirement kClipDistances{&rule::device_limit_strict,
                                     vuid::VkPipelineShaderStageCreateInfo_maxClipDistances_00708,
                                     Test::at_most,
                                     "clip distances",
                                     {Key::maxClipDistances},
                                     {Key::shaderClipDistance}};
constexpr Requirement kCullDistances{&rule::device_limit_strict,
                                     vuid::VkPipelineShaderStageCreateInfo_maxCullDistances_00709,
                                     Test::at_most,
                                     "cull distances",
                                     {Key::maxCullDistances},
                                     {Key::shaderCullDistance}};
constexpr Requirement kClipAndCullDistances{
    &rule::device_limit_strict,
    vuid::VkPipelineShaderStageCreateInfo_maxCombinedClipAndCullDistances_00710,
    Test::at_most,
    "clip and cull distances",
    {Key::maxCombinedClipAndCullDistances},
    {Key::shaderClipDistance, Key::shaderCullDistance}};
constexpr Requirement kSampleMaskWords{
    &rule::device_limit,
    vuid::VkPipelineShaderStageCreateInfo_maxSampleMaskWords_00711,
    Test::at_most,
    "words of sample mask",
    {Key::maxSampleMaskWords}};

// Khronos' layer leaves this limit unchecked where VK_EXT_descriptor_indexing is enabled.
constexpr const char* kOutputResourcesText =
    "color outputs, storage buffers and storage images in a fragment shader";
constexpr Requirement kOutputResources{.rule = &rule::device_limit,
                                       .vuid = vuid::RuntimeSpirv_Location_06428,
                                       .test = Test::at_most,
                                       .what = kOutputResourcesText,
                                       .keys = {Key::maxFragmentCombinedOutputResources},
                                       .unless = {Key::EXT_descriptor_indexing}};
constexpr Requirement kIndexedOutputResources{.rule = &rule::device_limit_strict,
                                              .vuid = vuid::RuntimeSpirv_Location_06428,
                                              .test = Test::at_most,
                                              .what = kOutputResourcesText,
                                              .keys = {Key::maxFragmentCombinedOutputResources},
                                              .when = {Key::EXT_descriptor_indexing}};

void add_location_need(const InterfaceLimit& limit, const InterfaceSide& side, InstIndex entry,
                       Needs& needs) {
  if (limit.requirement.rule == nullptr) return;
  int64_t amount =
      limit.unit == InterfaceUnit::locations ? side.locations() : side.components.amount;
  if (limit.unit == InterfaceUnit::components_with_builtins) amount += side.builtin_components;
  if (amount == 0) return;
  needs.add(limit.requirement, side.components.amount != 0 ? side.components.variable : entry,
            amount);
}

void add_builtin_array_needs(const Module& module, const InterfaceSide& side, Needs& needs) {
  const InterfaceSide::Peak& clip = side.clip_distances;
  const InterfaceSide::Peak& cull = side.cull_distances;
  const InterfaceSide::Peak& mask = side.sample_mask_words;
  // Compilers put both arrays in every gl_PerVertex block, but add the capability only for a use.
  const bool clips = clip.amount != 0 && module.has(Capability::ClipDistance);
  const bool culls = cull.amount != 0 && module.has(Capability::CullDistance);
  if (clips) needs.add(kClipDistances, clip.variable, clip.amount);
  if (culls) needs.add(kCullDistances, cull.variable, cull.amount);
  if (clips && culls) needs.add(kClipAndCullDistances, cull.variable, clip.amount + cull.amount);
  if (mask.amount != 0) needs.add(kSampleMaskWords, mask.variable, mask.amount);
}

enum class OutputResource : uint8_t { none, storage_buffer, storage_image };

OutputResource output_resource_of(Checker& checker, Inst variable) {
  const auto storage = variable.as<StorageClass>(3);
  if (storage == StorageClass::StorageBuffer) return OutputResource::storage_buffer;
  if (!is_one_of(storage, StorageClass::Uniform, StorageClass::UniformConstant))
    return OutputResource::none;
  const Module& module = checker.module;
  const Type& type = checker.facts.types.innermost(data_type(module, variable));
  if (type.is(Op::TypeImage)) {
    constexpr uint32_t kWithoutSampler = 2;
    const Inst image = module.inst(type.inst);
    const bool is_storage = image.word(7) == kWithoutSampler &&
                            !is_one_of(image.as<Dim>(3), Dim::SubpassData, Dim::TileImageDataEXT);
    return is_storage ? OutputResource::storage_image : OutputResource::none;
  }
  return type.is_struct() && module.has_decoration(type.id, Decoration::BufferBlock)
             ? OutputResource::storage_buffer
             : OutputResource::none;
}

// Most fragment shaders have none, and need not find which variables they use.
struct DeclaredOutputResources {
  explicit DeclaredOutputResources(Checker& checker)
      : exist(std::ranges::any_of(checker.module.variables_but_interface, [&](InstIndex index) {
          return output_resource_of(checker, checker.module.inst(index)) != OutputResource::none;
        })) {}

  bool exist;
};

// A binding counts once, even if it is an array or has several variables.
int64_t count_storage_bindings(Checker& checker, EntryFacts& entry) {
  if (!checker.memo<DeclaredOutputResources>().exist) return 0;
  struct Binding {
    OutputResource kind;
    uint32_t set;
    uint32_t number;

    auto key() const { return std::tuple(kind, set, number); }
  };
  const Module& module = checker.module;
  const Arena::Mark mark = checker.scratch.mark();
  Vec<Binding> bindings(checker.scratch);
  for (const InstIndex index : entry.used_variables()) {
    const Inst variable = module.inst(index);
    const OutputResource kind = output_resource_of(checker, variable);
    if (kind == OutputResource::none) continue;
    const Decorated* set = module.find_decoration(variable.id(2), Decoration::DescriptorSet);
    const Decorated* binding = module.find_decoration(variable.id(2), Decoration::Binding);
    if (set != nullptr && binding != nullptr) bindings.push({kind, set->value, binding->value});
  }
  heap_sort(bindings.span(), {}, &Binding::key);
  int64_t count = 0;
  for (uint32_t index = 0; index < bindings.size(); ++index) {
    if (index == 0 || bindings[index].key() != bindings[index - 1].key()) ++count;
  }
  checker.scratch.rewind(mark);
  return count;
}

}  // namespace

void find_interface_needs(Checker& checker, EntryFacts& entry, Needs& needs) {
  const EntryPoint& point = entry.point();
  const StageInterface measured =
      measure_stage_interface(checker.module, checker.facts.types, point, checker);
  const StageLimits& limits = *std::ranges::find(kStageLimits, point.model, &StageLimits::model);
  add_location_need(limits.inputs, measured.inputs, point.inst, needs);
  add_location_need(limits.outputs, measured.outputs, point.inst, needs);
  add_builtin_array_needs(checker.module, measured.inputs, needs);
  add_builtin_array_needs(checker.module, measured.outputs, needs);
  if (point.model != ExecutionModel::Fragment) return;

  const int64_t resources =
      std::popcount(measured.outputs.first_locations) + count_storage_bindings(checker, entry);
  if (resources == 0) return;
  needs.add(kOutputResources, point.inst, resources);
  needs.add(kIndexedOutputResources, point.inst, resources);
}

}  // namespace spvet
