// Checks a pipeline that the C interface describes.
#include <bit>
#include <new>

#include "library/core/sized.h"
#include "library/core/summary.h"
#include "library/core/validator.h"

namespace spvet::api {
namespace {

using pipeline::Attribute;
using pipeline::Binding;
using pipeline::PushRange;
using PipelineKind = pipeline::Kind;
using PipelineStage = pipeline::Stage;

static_assert(raw(PipelineKind::automatic) == SPVET_KIND_AUTOMATIC &&
              raw(PipelineKind::graphics) == SPVET_KIND_GRAPHICS &&
              raw(PipelineKind::compute) == SPVET_KIND_COMPUTE &&
              raw(PipelineKind::ray_tracing) == SPVET_KIND_RAY_TRACING &&
              raw(PipelineKind::shader_objects) == SPVET_KIND_SHADER_OBJECTS &&
              Binding::kUpdateAfterBind == SPVET_BINDING_UPDATE_AFTER_BIND);

// So that the copies' sizes add up in 32 bits.
constexpr size_t kMostItems = 1 << 24;
constexpr uint32_t kPipelineFlags = SPVET_PIPELINE_HAS_LAYOUT | SPVET_PIPELINE_HAS_ATTRIBUTES |
                                    SPVET_PIPELINE_HAS_TOPOLOGY | SPVET_PIPELINE_IS_LIBRARY;
constexpr uint32_t kStageFlags =
    PipelineStage::kVaryingSubgroupSize | PipelineStage::kFullSubgroups;

bool has_flag(const spvet_pipeline& given, uint32_t flag) { return (given.flags & flag) != 0; }

bool is_list(const void* items, size_t count, bool is_stated) {
  return count == 0 || (is_stated && items != nullptr && count <= kMostItems);
}

spvet_status inspect(const spvet_pipeline& given) {
  if ((given.flags & ~kPipelineFlags) != 0 || given.kind > SPVET_KIND_SHADER_OBJECTS)
    return SPVET_ERROR_UNSUPPORTED;
  const bool has_layout = has_flag(given, SPVET_PIPELINE_HAS_LAYOUT);
  if (!is_list(given.stages, given.stage_count, true) ||
      !is_list(given.bindings, given.binding_count, has_layout) ||
      !is_list(given.push_ranges, given.push_range_count, has_layout) ||
      !is_list(given.attributes, given.attribute_count,
               has_flag(given, SPVET_PIPELINE_HAS_ATTRIBUTES)) ||
      given.set_count > (has_layout ? kMostItems : 0) ||
      (given.topology != 0 && !has_flag(given, SPVET_PIPELINE_HAS_TOPOLOGY))) {
    return SPVET_ERROR_ARGUMENT;
  }
  for (const spvet_stage& stage : std::span(given.stages, given.stage_count)) {
    if ((stage.flags & ~kStageFlags) != 0) return SPVET_ERROR_UNSUPPORTED;
    if (stage.stage == 0 ? stage.summary == nullptr : !std::has_single_bit(stage.stage))
      return SPVET_ERROR_ARGUMENT;
  }
  for (const spvet_binding& binding : std::span(given.bindings, given.binding_count)) {
    if ((binding.flags & ~SPVET_BINDING_UPDATE_AFTER_BIND) != 0) return SPVET_ERROR_UNSUPPORTED;
  }
  return SPVET_OK;
}

PipelineStage converted(const spvet_stage& stage) {
  return {stage.summary != nullptr ? stage.summary->view : pipeline::Summary(),
          stage.entry != nullptr ? stage.entry : "", stage.stage, stage.flags, stage.subgroup_size};
}

Binding converted(const spvet_binding& one) {
  return {one.set,   one.binding, pipeline::DescriptorType{one.type},
          one.count, one.stages,  one.flags};
}

PushRange converted(const spvet_push_range& range) {
  return {range.stages, range.offset, range.size};
}

Attribute converted(const spvet_attribute& attribute) {
  return {attribute.location, pipeline::Format{attribute.format}};
}

// Moves `room` past the copies.
template <class Given>
auto convert_all(const Given* items, size_t count, std::byte*& room) {
  using Ours = decltype(converted(*items));
  auto* copies = reinterpret_cast<Ours*>(room);
  for (size_t index = 0; index < count; ++index) new (copies + index) Ours(converted(items[index]));
  room += count * sizeof(Ours);
  return std::span<const Ours>(copies, count);
}

Outcome check_once(spvet_validator& self, const spvet_pipeline& given) {
  if (!make_room_for_call(self, given.stage_count * sizeof(PipelineStage) +
                                    given.binding_count * sizeof(Binding) +
                                    given.push_range_count * sizeof(PushRange) +
                                    given.attribute_count * sizeof(Attribute))) {
    return Outcome::out_of_memory;
  }
  std::byte* room = self.call_storage.data();
  // The stages go first, since they need the most alignment.
  pipeline::Pipeline ours{.kind = static_cast<PipelineKind>(given.kind),
                          .is_library = has_flag(given, SPVET_PIPELINE_IS_LIBRARY),
                          .stages = convert_all(given.stages, given.stage_count, room)};
  if (has_flag(given, SPVET_PIPELINE_HAS_LAYOUT)) {
    ours.layout = pipeline::Layout{convert_all(given.bindings, given.binding_count, room),
                                   convert_all(given.push_ranges, given.push_range_count, room),
                                   static_cast<uint32_t>(given.set_count)};
  }
  if (has_flag(given, SPVET_PIPELINE_HAS_ATTRIBUTES))
    ours.attributes = convert_all(given.attributes, given.attribute_count, room);
  if (has_flag(given, SPVET_PIPELINE_HAS_TOPOLOGY))
    ours.topology = pipeline::Topology{given.topology};
  return self.core.check(ours, self.options);
}

}  // namespace
}  // namespace spvet::api

using namespace spvet;
using namespace spvet::api;

spvet_result spvet_check_pipeline(spvet_validator* validator, const spvet_pipeline* pipeline) {
  if (validator == nullptr) return SPVET_OUT_OF_MEMORY;
  validator->forget_results();
  validator->hit_cache = false;
  spvet_pipeline given;
  spvet_status status = pipeline != nullptr ? read_sized(pipeline, given) : SPVET_ERROR_ARGUMENT;
  if (status == SPVET_OK) status = inspect(given);
  if (status != SPVET_OK)
    return status == SPVET_ERROR_ARGUMENT ? SPVET_PIPELINE_MALFORMED : SPVET_PIPELINE_UNSUPPORTED;

  // As a module does, it gets a second try in a fixed buffer that is empty.
  for (bool is_warm_buffer = validator->memory.can_rewind();; is_warm_buffer = false) {
    const Outcome outcome = check_once(*validator, given);
    if (outcome != Outcome::out_of_memory) {
      if (!validator->options.verdict_only)
        validator->findings = validator->core.pipeline_findings();
      return static_cast<spvet_result>(outcome);
    }
    spvet_validator_trim(validator, 0);
    if (!is_warm_buffer) return SPVET_OUT_OF_MEMORY;
  }
}
