#include "tools/input/profile_json.h"

#include "engine/text/line_ends.h"
#include "tools/input/foreign_formats.h"

namespace spvet::input {
namespace {

constexpr size_t kBlockDepth = 3;  // the file, "capabilities", a block

bool is_ignored(size_t depth, std::string_view name) {
  return depth == kBlockDepth &&
         (name == "formats" || name == "queueFamiliesProperties" || name == "videoProfiles");
}

}  // namespace

ProfileJson::ProfileJson(std::string path, std::string_view content)
    : path_(std::move(path)), content_(text::without_byte_order_mark(content)) {
  if (content.size() > kLargestProfileFile) {
    throw ProfileError(path_ + " exceeds the limit of " + std::to_string(kLargestProfileFile) +
                       " bytes");
  }
  const std::optional<JsonTree::Fault> fault = tree_.parse(content_, "file", is_ignored);
  if (!fault) return;
  if (const Foreign* foreign = find_by_signature(content))
    throw ProfileError(path_ + " is " + foreign->name + ", not a Vulkan profile in UTF-8 JSON");
  if (content_.find_first_not_of(" \t\r\n") == std::string_view::npos)
    throw ProfileError(path_ + " is empty, so it is no Vulkan profile");
  throw error_at(fault->offset, fault->cause);
}

const JsonValue* ProfileJson::find(const JsonValue& object, std::string_view name) const {
  const JsonValue* found = nullptr;
  for (const JsonValue& member : as(object, JsonValue::Type::object)) {
    if (member.name != name) continue;
    if (found != nullptr) throw repeated(member);
    found = &member;
  }
  return found != nullptr && found->type != JsonValue::Type::null ? found : nullptr;
}

const JsonValue& ProfileJson::get(const JsonValue& object, std::string_view name,
                                  JsonValue::Type type) const {
  const JsonValue* found = find(object, name);
  if (found == nullptr) throw error(object, in_quotes(object.name) + " lacks " + in_quotes(name));
  return as(*found, type);
}

const JsonValue& ProfileJson::as(const JsonValue& value, JsonValue::Type type) const {
  // Some exporters cannot tell an empty object from an empty list, or from null.
  const auto is_scalar = [](JsonValue::Type each) {
    return each != JsonValue::Type::null && each < JsonValue::Type::list;
  };
  if (value.type == type || (value.extent == 1 && !is_scalar(value.type) && !is_scalar(type)))
    return value;
  throw wrong_value(value, name_of(type));
}

ProfileError ProfileJson::error(const JsonValue& place, const std::string& cause) const {
  return error_at(place.offset, cause);
}

ProfileError ProfileJson::wrong_value(const JsonValue& value, std::string_view expected) const {
  return error(value, value.mismatch(expected));
}

ProfileError ProfileJson::repeated(const JsonValue& value) const {
  return error(value, in_quotes(value.name) + " appears twice in one object");
}

ProfileError ProfileJson::error_at(size_t offset, const std::string& cause) const {
  size_t line = 1;
  size_t column = 1;
  for (size_t at = 0; at < offset; ++at) {
    if ((content_[at] & 0xC0) != 0x80) ++column;
    if (!text::ends_line(content_, at)) continue;
    ++line;
    column = 1;
  }
  return ProfileError{path_ + ":" + std::to_string(line) + ":" + std::to_string(column) + ": " +
                      cause};
}

}  // namespace spvet::input
