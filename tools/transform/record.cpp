#include "tools/transform/record.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "engine/text/line_ends.h"

namespace spvet::transform {
namespace {

using Json = nlohmann::ordered_json;

constexpr uint32_t kFormat = 1;

// Each object's fields, for both reading and writing.
void fields(Position& position, auto field) {
  field("anchor", position.anchor);
  field("opcode", position.opcode);
  field("skip", position.skip);
}

void fields(SplitBlock& step, auto field) {
  field("at", step.at);
  field("fresh", step.fresh);
}

void fields(DeadBlock& step, auto field) {
  field("at", step.at);
  field("fresh", step.fresh);
  field("condition", step.condition);
  field("fresh_type", step.fresh_type);
  field("fresh_constant", step.fresh_constant);
}

void fields(CopyObject& step, auto field) {
  field("at", step.at);
  field("fresh", step.fresh);
  field("id", step.id);
}

void fields(Equation& step, auto field) {
  field("at", step.at);
  field("fresh", step.fresh);
  field("opcode", step.opcode);
  field("type", step.type);
  field("operands", step.operands);
}

void fields(PhiSynonym::Incoming& edge, auto field) {
  field("predecessor", edge.predecessor);
  field("id", edge.id);
}

void fields(PhiSynonym& step, auto field) {
  field("block", step.block);
  field("fresh", step.fresh);
  field("incoming", step.incoming);
}

void fields(UseSynonym& step, auto field) {
  field("at", step.at);
  field("word", step.word);
  field("id", step.id);
  field("synonym", step.synonym);
}

void write(Json& json, bool value) { json = value; }
void write(Json& json, uint32_t value) { json = value; }
void write(Json& json, Id id) { json = raw(id); }
void write(Json& json, Op opcode) { json = grammar::find(opcode)->name(); }
template <class Object>
void write(Json& json, Object object);

template <class Item>
void write(Json& json, const std::vector<Item>& items) {
  json = Json::array();
  for (const Item& item : items) write(json.emplace_back(), item);
}

template <class Object>
void write(Json& json, Object object) {
  fields(object, [&](const char* key, const auto& value) { write(json[key], value); });
}

void expect(bool holds, const std::string& key, const char* wanted) {
  if (!holds) throw std::runtime_error("'" + key + "' must be " + wanted);
}

// Removes the field, so that those left at the end are the unknown ones.
Json take(Json& object, const std::string& key) {
  if (!object.contains(key)) throw std::runtime_error("the field '" + key + "' is missing");
  Json value = std::move(object[key]);
  object.erase(key);
  return value;
}

void read(const Json& json, const std::string& key, bool& value) {
  expect(json.is_boolean(), key, "true or false");
  value = json.get<bool>();
}

void read(const Json& json, const std::string& key, uint32_t& value) {
  expect(json.is_number_unsigned() && json.get<uint64_t>() <= UINT32_MAX, key,
         "a whole number from 0 to 4294967295");
  value = json.get<uint32_t>();
}

void read(const Json& json, const std::string& key, Id& id) {
  uint32_t number = 0;
  read(json, key, number);
  id = Id{number};
}

void read(const Json& json, const std::string& key, Op& opcode) {
  const grammar::Entry* entry =
      json.is_string() ? grammar::table(InstructionSet::Core).find(json.get<std::string>())
                       : nullptr;
  expect(entry != nullptr, key, "the name of an opcode, such as \"OpStore\"");
  opcode = static_cast<Op>(entry->value);
}

template <class Object>
void read(Json json, const std::string& key, Object& object);

template <class Item>
void read(Json json, const std::string& key, std::vector<Item>& items) {
  expect(json.is_array(), key, "an array");
  for (Json& item : json.get_ref<Json::array_t&>()) {
    read(std::move(item), key + "[]", items.emplace_back());
  }
}

template <class Object>
void read(Json json, const std::string& key, Object& object) {
  expect(json.is_object(), key, "an object");
  fields(object, [&](const char* name, auto& value) { read(take(json, name), name, value); });
  if (!json.empty()) {
    throw std::runtime_error("'" + key + "' has the unknown field '" + json.begin().key() + "'");
  }
}

template <size_t... Index>
Step blank_step(Kind kind, std::index_sequence<Index...> /*kinds*/) {
  return std::array{Step(std::in_place_index<Index>)...}[raw(kind)];
}

// The library copies nested values by recursion. A callback could check this while parsing, but
// makes the parser quadratic in a list of objects.
void refuse_deep_nesting(const Json& root) {
  for (std::vector<std::pair<const Json*, int>> pending{{&root, 0}}; !pending.empty();) {
    const auto [json, depth] = pending.back();
    pending.pop_back();
    if (depth > 8) throw std::runtime_error("the line nests too deeply for a step");
    if (!json->is_structured()) continue;
    for (const Json& part : *json) pending.emplace_back(&part, depth + 1);
  }
}

Step read_step(std::string_view line) {
  Json json = Json::parse(line, nullptr, false);
  refuse_deep_nesting(json);
  if (!json.is_object() || line.find('\0') != std::string_view::npos) {
    throw std::runtime_error("the line is not a whole JSON object");
  }
  uint32_t format = 0;
  read(take(json, "format"), "format", format);
  if (format != kFormat) {
    throw std::runtime_error("the step has format " + std::to_string(format) +
                             ", but this release reads only format " + std::to_string(kFormat));
  }
  const Json kind = take(json, "kind");
  expect(kind.is_string(), "kind", "a string");
  const auto name = kind.get<std::string>();
  Step step = blank_step(kind_named(name), std::make_index_sequence<kKindNames.size()>());
  std::visit([&](auto& held) { read(std::move(json), name, held); }, step);
  return step;
}

}  // namespace

std::string write_record(std::span<const Step> steps) {
  std::string text;
  for (const Step& step : steps) {
    Json json;
    json["format"] = kFormat;
    json["kind"] = kKindNames[step.index()];
    std::visit([&](const auto& held) { write(json, held); }, step);
    text.append(json.dump()).push_back('\n');
  }
  return text;
}

std::vector<Step> read_record(std::string_view text, const std::string& name) {
  std::vector<Step> steps;
  for (size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text::take_line(text);
    if (line.find_first_not_of(" \t") == std::string_view::npos) continue;
    try {
      steps.push_back(read_step(line));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(name + ":" + std::to_string(number) +
                               ": cannot read the record: " + error.what());
    }
  }
  return steps;
}

}  // namespace spvet::transform
