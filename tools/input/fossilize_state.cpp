#include "tools/input/fossilize_state.h"

#include <algorithm>
#include <bit>
#include <charconv>

#include "tools/input/profile_json.h"

namespace spvet::input {
namespace {

// Vulkan's numbers.
constexpr uint64_t kRequiredSubgroupSizeInfo = 1000225001;
constexpr uint64_t kGraphicsLibraryInfo = 1000320002;
constexpr uint64_t kWideFlagsInfo = 1000470005;
constexpr uint32_t kDynamicTopology = 1000267002;
constexpr uint32_t kDynamicVertexInput = 1000352000;
constexpr uint32_t kDynamicDiscard = 1000377001;
constexpr uint64_t kLibraryFlag = 1U << 11;
constexpr uint64_t kHeapFlag = uint64_t{1} << 36;
constexpr uint32_t kUpdateAfterBindPool = 2;

// Reads the one object that an entry describes. Fossilize leaves out most lists that are empty.
class StateReader {
 public:
  StateReader(std::string_view text, const char* key)
      : json_("JSON", text), objects_(json_.get(json_.root(), key, Type::object)) {
    if (objects_.count() != 1)
      throw json_.error(objects_, in_quotes(key) + " does not describe one object");
  }

  RecordedSet set() const {
    RecordedSet set;
    const bool is_late = (number_or_zero(object(), "flags") & kUpdateAfterBindPool) != 0;
    for (const JsonValue& binding : list(&object(), "bindings")) {
      set.bindings.push_back({
          .binding = number(binding, "binding"),
          .type = pipeline::DescriptorType{number(binding, "descriptorType")},
          .count = number(binding, "descriptorCount"),
          .stages = number(binding, "stageFlags"),
          .flags = is_late ? pipeline::Binding::kUpdateAfterBind : 0U,
      });
    }
    std::ranges::stable_sort(set.bindings, {}, &pipeline::Binding::binding);
    return set;
  }

  RecordedLayout layout() const {
    RecordedLayout layout;
    for (const JsonValue& set : list(&object(), "setLayouts")) layout.sets.push_back(hash(set));
    for (const JsonValue& range : list(&object(), "pushConstantRanges")) {
      layout.push_ranges.push_back(
          {number(range, "stageFlags"), number(range, "offset"), number(range, "size")});
    }
    return layout;
  }

  RecordedPipeline pipeline(EntryTag tag) const {
    RecordedPipeline made;
    const JsonValue* wide = extension(object(), kWideFlagsInfo);
    const auto flags = number_or_zero<uint64_t>(wide != nullptr ? *wide : object(), "flags");
    made.is_library = (flags & kLibraryFlag) != 0;
    made.uses_heap = (flags & kHeapFlag) != 0;
    if (const JsonValue* layout = json_.find(object(), "layout")) made.layout = hash(*layout);

    if (tag == EntryTag::compute_pipeline) {
      made.stages.push_back(stage(json_.get(object(), "stage", Type::object)));
      return made;
    }
    for (const JsonValue& each : list(&object(), "stages")) made.stages.push_back(stage(each));
    add_libraries(&object(), made);
    add_libraries(json_.find(object(), "libraryInfo"), made);
    for (const JsonValue& structure : list(&object(), "pNext")) add_libraries(&structure, made);
    if (tag == EntryTag::graphics_pipeline) add_graphics_state(made);
    return made;
  }

 private:
  using Type = JsonValue::Type;

  const JsonValue& object() const { return *objects_.begin(); }

  // Empty if the parent is null or lacks it.
  const JsonValue& list(const JsonValue* parent, const char* key) const {
    static constexpr JsonValue kEmpty;
    const JsonValue* found = parent != nullptr ? json_.find(*parent, key) : nullptr;
    return found != nullptr ? json_.as(*found, Type::list) : kEmpty;
  }

  template <class Number>
  Number digits(const JsonValue& value, Type type, int base, const char* expected) const {
    Number result = 0;
    const std::string_view text = json_.as(value, type).text;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), result, base);
    if (error != std::errc() || end != text.data() + text.size())
      throw json_.wrong_value(value, expected);
    return result;
  }

  uint64_t hash(const JsonValue& value) const {
    return digits<uint64_t>(value, Type::string, 16, "a hash");
  }

  template <class Number = uint32_t>
  Number number(const JsonValue& value) const {
    return digits<Number>(value, Type::number, 10, "a whole number in Vulkan's range");
  }

  template <class Number = uint32_t>
  Number number(const JsonValue& parent, const char* key) const {
    return number<Number>(json_.get(parent, key, Type::number));
  }

  template <class Number = uint32_t>
  Number number_or_zero(const JsonValue& parent, const char* key) const {
    const JsonValue* found = json_.find(parent, key);
    return found != nullptr ? number<Number>(*found) : 0;
  }

  const JsonValue* extension(const JsonValue& parent, uint64_t type) const {
    for (const JsonValue& structure : list(&parent, "pNext")) {
      if (number_or_zero(structure, "sType") == type) return &structure;
    }
    return nullptr;
  }

  void add_libraries(const JsonValue* parent, RecordedPipeline& made) const {
    for (const JsonValue& each : list(parent, "libraries")) made.libraries.push_back(hash(each));
  }

  void add_graphics_state(RecordedPipeline& made) const {
    if (const JsonValue* library = extension(object(), kGraphicsLibraryInfo))
      made.subsets = number(*library, "flags");
    const JsonValue& dynamic = list(json_.find(object(), "dynamicState"), "dynamicState");
    const auto fixed_state = [&](const char* key, uint32_t dynamic_state) -> const JsonValue* {
      for (const JsonValue& state : dynamic) {
        if (number(state) == dynamic_state) return nullptr;
      }
      return json_.find(object(), key);
    };
    if (const JsonValue* state = fixed_state("rasterizationState", kDynamicDiscard))
      made.discards = number_or_zero(*state, "rasterizerDiscardEnable") != 0;
    if (const JsonValue* state = fixed_state("inputAssemblyState", kDynamicTopology))
      made.topology = pipeline::Topology{number(*state, "topology")};
    if (const JsonValue* state = fixed_state("vertexInputState", kDynamicVertexInput)) {
      made.attributes.emplace();
      for (const JsonValue& attribute : list(state, "attributes")) {
        made.attributes->push_back(
            {number(attribute, "location"), pipeline::Format{number(attribute, "format")}});
      }
    }
  }

  RecordedStage stage(const JsonValue& info) const {
    StageDescription stage{.entry = std::string(json_.get(info, "name", Type::string).text),
                           .bit = number(info, "stage"),
                           .flags = number_or_zero(info, "flags")};
    if (!std::has_single_bit(stage.bit))
      throw json_.wrong_value(*json_.find(info, "stage"), "the bit of one stage");
    if (const JsonValue* required = extension(info, kRequiredSubgroupSizeInfo))
      stage.subgroup_size = number(*required, "requiredSubgroupSize");
    if (const JsonValue* specialization = json_.find(info, "specializationInfo"))
      stage.values = values(*specialization);
    return {hash(json_.get(info, "module", Type::string)), std::move(stage)};
  }

  std::vector<SpecValue> values(const JsonValue& info) const {
    const JsonValue* coded = json_.find(info, "data");
    const std::string data = decode_base64(
        coded != nullptr ? json_.as(*coded, Type::string).text : "", "its specialization data");
    if (const auto size = number<uint64_t>(info, "dataSize"); size != data.size()) {
      throw json_.error(info, "the specialization data has " + std::to_string(data.size()) +
                                  " bytes, not the stated " + std::to_string(size));
    }
    std::vector<SpecValue> values;
    for (const JsonValue& entry : list(&info, "mapEntries")) {
      const uint32_t id = number(entry, "constantID");
      const uint32_t offset = number(entry, "offset");
      const uint32_t size = number(entry, "size");
      if (offset >= data.size() || size > data.size() - offset) {
        throw json_.error(entry, "the value of constant " + std::to_string(id) +
                                     " lies outside the specialization data");
      }
      // To the engine, a size of 0 means that the value is known to fit.
      SpecValue value{id, size != 0 ? size : UINT32_MAX};
      for (size_t byte = std::min<size_t>(size, sizeof value.bits); byte-- > 0;)
        value.bits = value.bits << 8 | static_cast<unsigned char>(data[offset + byte]);
      values.push_back(value);
    }
    std::ranges::sort(values, {}, &SpecValue::id);
    if (const auto twice = std::ranges::adjacent_find(values, {}, &SpecValue::id);
        twice != values.end())
      throw json_.error(info, "constant " + std::to_string(twice->id) + " is given two values");
    return values;
  }

  ProfileJson json_;
  const JsonValue& objects_;
};

template <class Read>
auto read_state(const ArchiveEntry& entry, const char* key, const Read& read) {
  if (entry.payload_size() > kLargestProfileFile && entry.damage.empty()) {
    throw ArchiveError("it is too large: the limit for a pipeline or a layout is " +
                       std::to_string(kLargestProfileFile >> 20) + " MiB");
  }
  const std::string payload = payload_of(entry);
  const std::string_view text = std::string_view(payload).substr(0, payload.find('\0'));
  const size_t start = text.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos || text[start] != '{')
    throw ArchiveError("it holds no well-formed JSON object");
  try {
    return read(StateReader(text, key));
  } catch (const ProfileError& error) {
    throw ArchiveError(error.what());
  }
}

}  // namespace

RecordedSet unpack_set(const ArchiveEntry& entry) {
  return read_state(entry, "setLayouts", [](const StateReader& state) { return state.set(); });
}

RecordedLayout unpack_layout(const ArchiveEntry& entry) {
  return read_state(entry, "pipelineLayouts",
                    [](const StateReader& state) { return state.layout(); });
}

RecordedPipeline unpack_pipeline(const ArchiveEntry& entry, EntryTag tag) {
  const char* key = tag == EntryTag::graphics_pipeline  ? "graphicsPipelines"
                    : tag == EntryTag::compute_pipeline ? "computePipelines"
                                                        : "raytracingPipelines";
  return read_state(entry, key, [&](const StateReader& state) { return state.pipeline(tag); });
}

}  // namespace spvet::input
