#include "tools/input/pipeline_fields.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <set>

#include "tools/input/pipeline_enumerants.h"

namespace spvet::input {
namespace {

using Holds = JsonValue::Type;

[[noreturn]] void refuse_value(const JsonValue& value, std::string_view expected) {
  throw PipelineError(value.offset, value.mismatch(expected));
}

[[noreturn]] void refuse_name(const JsonValue& value, const std::string& cause,
                              std::string_view given, std::vector<std::string> choices) {
  PipelineError error(value.offset, cause);
  error.given = excerpt(given);
  error.choices = std::move(choices);
  throw PipelineError(error);
}

[[noreturn]] void refuse_repeated(const JsonValue& member) {
  throw PipelineError(member.offset, in_quotes(member.name) + " appears twice in one object");
}

void refuse_above(size_t limit, const JsonValue& value) {
  if (value.count() <= limit) return;
  throw PipelineError(value.offset,
                      in_quotes(value.name) + " exceeds the limit of " + std::to_string(limit));
}

const JsonValue& holding(const JsonValue& value, Holds type) {
  if (value.type != type) refuse_value(value, name_of(type));
  return value;
}

// The members with those keys, of which the first `required` must be there. The others may be null.
template <size_t kCount>
std::array<const JsonValue*, kCount> members_of(const JsonValue& object, const char* what,
                                                size_t required,
                                                const std::string_view (&keys)[kCount]) {
  std::array<const JsonValue*, kCount> found{};
  for (const JsonValue& member : holding(object, Holds::object)) {
    const auto index = static_cast<size_t>(std::find(keys, keys + kCount, member.name) - keys);
    if (index == kCount) {
      refuse_name(member, "unknown key " + in_quotes(member.name) + " in " + what, member.name,
                  {keys, keys + kCount});
    }
    if (found[index] != nullptr) refuse_repeated(member);
    found[index] = &member;
  }
  for (size_t index = 0; index < kCount; ++index) {
    if (found[index] != nullptr && found[index]->type == Holds::null) found[index] = nullptr;
    if (found[index] == nullptr && index < required)
      throw PipelineError(object.offset, what + (" needs " + in_quotes(keys[index])));
  }
  return found;
}

template <class Read>
auto list_in(const JsonValue& list, Read read) {
  std::vector<decltype(read(list))> all;
  all.reserve(list.count());
  for (const JsonValue& item : holding(list, Holds::list)) all.push_back(read(item));
  return all;
}

std::string name_in(const JsonValue& value) {
  if (holding(value, Holds::string).text.empty() || value.text.find('\0') != std::string_view::npos)
    refuse_value(value, "a name");
  return std::string(value.text);
}

uint32_t word_in(const JsonValue& value) {
  // Some writers of JSON have only floats.
  double number = -1;
  if (value.type == Holds::number)
    std::from_chars(value.text.data(), value.text.data() + value.text.size(), number);
  if (!(number >= 0 && number <= UINT32_MAX) || static_cast<uint32_t>(number) != number)
    refuse_value(value, "a whole number from 0 to " + std::to_string(UINT32_MAX));
  return static_cast<uint32_t>(number);
}

uint32_t enumerant_in(const JsonValue& value, pipeline::Enumeration enumeration) {
  if (value.type == Holds::number && !name_of(enumeration, word_in(value)).empty())
    return word_in(value);
  const std::string_view prefix = prefix_of(enumeration);
  if (value.type != Holds::string) refuse_value(value, "a " + std::string(prefix) + "* name");
  const std::string bare = bare_name(enumeration, value.text);
  if (const std::optional<uint32_t> found = find_enumerant(enumeration, bare)) return *found;
  refuse_name(value,
              in_quotes(value.name) + ": " + in_quotes(value.text) + " is no " +
                  std::string(prefix) + "* name" +
                  (enumeration == pipeline::Enumeration::format ? " for an attribute" : ""),
              bare, bare_names(enumeration));
}

uint32_t mask_in(const JsonValue& value, pipeline::Enumeration enumeration) {
  if (value.type == Holds::number) return word_in(value);
  if (value.type != Holds::list) return enumerant_in(value, enumeration);
  uint32_t mask = 0;
  for (const JsonValue& item : value) mask |= enumerant_in(item, enumeration);
  return mask;
}

uint32_t stages_in(const JsonValue* value) {
  return value == nullptr ? pipeline::kAllStages : mask_in(*value, pipeline::Enumeration::stage);
}

std::vector<WrittenConstant> constants_in(const JsonValue& object) {
  refuse_above(kMostStageConstants, holding(object, Holds::object));
  std::vector<WrittenConstant> constants;
  std::set<std::string_view> keys;
  for (const JsonValue& member : object) {
    if (!keys.insert(member.name).second) refuse_repeated(member);
    if (member.text.empty()) refuse_value(member, "a number, true or false");
    constants.push_back({std::string(member.name), std::string(member.text)});
  }
  return constants;
}

StageDescription stage_in(const JsonValue& value) {
  if (value.type == Holds::string) return {name_in(value)};
  const auto [module, entry, bit, constants, subgroup_size, flags] = members_of(
      value, "a stage", 1, {"module", "entry", "stage", "constants", "subgroup_size", "flags"});
  StageDescription stage{name_in(*module)};
  if (entry != nullptr) stage.entry = name_in(*entry);
  if (bit != nullptr) {
    stage.bit = enumerant_in(*bit, pipeline::Enumeration::stage);
    if (!std::has_single_bit(stage.bit)) refuse_value(*bit, "a single stage");
  }
  if (constants != nullptr) stage.constants = constants_in(*constants);
  if (subgroup_size != nullptr) stage.subgroup_size = word_in(*subgroup_size);
  if (flags != nullptr) stage.flags = mask_in(*flags, pipeline::Enumeration::stage_flag);
  return stage;
}

pipeline::Binding binding_in(const JsonValue& value) {
  const auto [set, binding, type, count, stages] =
      members_of(value, "a binding", 3, {"set", "binding", "type", "count", "stages"});
  return {word_in(*set), word_in(*binding),
          pipeline::DescriptorType{enumerant_in(*type, pipeline::Enumeration::descriptor_type)},
          count == nullptr ? 1 : word_in(*count), stages_in(stages)};
}

pipeline::PushRange push_range_in(const JsonValue& value) {
  const auto [offset, size, stages] =
      members_of(value, "a push constant range", 2, {"offset", "size", "stages"});
  return {stages_in(stages), word_in(*offset), word_in(*size)};
}

LayoutDescription layout_in(const JsonValue& value) {
  const auto [bindings, ranges] = members_of(value, "a layout", 0, {"bindings", "push_constants"});
  LayoutDescription layout;
  if (bindings != nullptr) layout.bindings = list_in(*bindings, binding_in);
  if (ranges != nullptr) layout.push_ranges = list_in(*ranges, push_range_in);
  return layout;
}

pipeline::Attribute attribute_in(const JsonValue& value) {
  const auto [location, format] = members_of(value, "an attribute", 2, {"location", "format"});
  return {word_in(*location),
          pipeline::Format{enumerant_in(*format, pipeline::Enumeration::format)}};
}

}  // namespace

PipelineDescription read_pipeline(const JsonValue& root) {
  if (root.type != Holds::object) {
    throw PipelineError(root.offset,
                        std::string("a pipeline is an object, not ") + name_of(root.type));
  }
  const auto [name, stages, layout, attributes, topology] =
      members_of(root, "a pipeline", 2, {"name", "stages", "layout", "attributes", "topology"});
  refuse_above(kMostWrittenStages, *stages);
  PipelineDescription read{
      .name = name_in(*name), .is_excerpt = true, .stages = list_in(*stages, stage_in)};
  if (read.stages.empty()) refuse_value(*stages, "at least one stage");
  if (layout != nullptr) read.layout = layout_in(*layout);
  if (attributes != nullptr) read.attributes = list_in(*attributes, attribute_in);
  if (topology != nullptr)
    read.topology = pipeline::Topology{enumerant_in(*topology, pipeline::Enumeration::topology)};
  return read;
}

}  // namespace spvet::input
