#include "tools/input/profile_json.h"

// Half of a device's report is indentation.
#ifdef __SSE2__
#define RAPIDJSON_SSE2
#endif
#include <rapidjson/error/error.h>
#include <rapidjson/reader.h>
#include <rapidjson/stream.h>

#include <algorithm>

#include "engine/text/line_ends.h"
#include "tools/input/foreign_formats.h"

namespace spvet::input {
namespace {

using JsonType = JsonValue::Type;

constexpr size_t kLongestExcerpt = 160;
constexpr size_t kVectorPadding = 32;  // the parser reads whole vectors
constexpr size_t kBlockDepth = 3;      // the file, "capabilities", a block
constexpr const char* kJsonTypeNames[] = {"null",     "true or false", "a number",
                                          "a string", "a list",        "an object"};

bool is_ignored_in_block(std::string_view name) {
  return name == "formats" || name == "queueFamiliesProperties" || name == "videoProfiles";
}

class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(std::vector<JsonValue>& values, const rapidjson::InsituStringStream& stream)
      : values_(values), stream_(stream) {}

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the parser calls them so
  bool Null() { return add(JsonType::null, {}, last_read()); }
  bool Bool(bool value) { return add(JsonType::boolean, value ? "true" : "false", last_read()); }
  bool RawNumber(const char* text, size_t size, bool /*copy*/) {
    return add(JsonType::number, {text, size}, text);
  }
  bool String(const char* text, size_t size, bool /*copy*/) {
    return add(JsonType::string, {text, size}, text - 1);
  }
  bool Key(const char* text, size_t size, bool /*copy*/) {
    name_ = {text, size};
    return true;
  }
  bool StartObject() { return open(JsonType::object); }
  bool StartArray() { return open(JsonType::list); }
  bool EndObject(size_t /*count*/) { return close(); }
  bool EndArray(size_t /*count*/) { return close(); }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

 private:
  const char* last_read() const { return stream_.src_ - 1; }

  bool add(JsonType type, std::string_view text, const char* start) {
    if (ignored_depth_ != 0) return true;
    std::string_view name;
    if (!open_.empty()) {
      const JsonValue& parent = values_[open_.back()];
      name = parent.type == JsonType::list ? parent.name : name_;
      if (parent.type == JsonType::object) start = name_.data() - 1;
    }
    values_.push_back({name, text, static_cast<uint32_t>(start - stream_.head_), 1, type});
    return true;
  }

  bool open(JsonType type) {
    if (ignored_depth_ != 0 || (open_.size() == kBlockDepth && is_ignored_in_block(name_))) {
      ++ignored_depth_;
    } else {
      add(type, {}, last_read());
      open_.push_back(values_.size() - 1);
    }
    return open_.size() + ignored_depth_ <= kDeepestProfileNesting;
  }

  bool close() {
    if (ignored_depth_ != 0) {
      --ignored_depth_;
    } else {
      values_[open_.back()].extent = static_cast<uint32_t>(values_.size() - open_.back());
      open_.pop_back();
    }
    return true;
  }

  std::vector<JsonValue>& values_;
  const rapidjson::InsituStringStream& stream_;
  std::vector<size_t> open_;
  size_t ignored_depth_ = 0;
  std::string_view name_;
};

std::string syntax_fault(rapidjson::ParseErrorCode code, std::string_view rest) {
  if (rest.empty()) return "the file ends too early";
  if (rest.starts_with("//") || rest.starts_with("/*")) return "JSON has no comments";
  switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
      return "expected the end of the file";
    case rapidjson::kParseErrorObjectMissName:
      return "expected a name in double quotes";
    case rapidjson::kParseErrorObjectMissColon:
      return "expected ':'";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
      return "expected ',' or '}'";
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
      return "expected ',' or ']'";
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringInvalidEncoding:
    case rapidjson::kParseErrorStringMissQuotationMark:
      return "a string is not closed, or has a wrong escape or a control character";
    case rapidjson::kParseErrorNumberTooBig:
      return "a number is too large";
    default:
      return "expected a value";
  }
}

}  // namespace

std::string excerpt(std::string_view text) {
  return std::string(text.substr(0, kLongestExcerpt)) +
         (text.size() > kLongestExcerpt ? "..." : "");
}

size_t JsonValue::count() const {
  size_t count = 0;
  for (Iterator each = begin(); each != end(); ++each) ++count;
  return count;
}

ProfileJson::ProfileJson(std::string path, std::string_view content)
    : path_(std::move(path)), content_(text::without_byte_order_mark(content)) {
  if (content.size() > kLargestProfileFile) {
    throw ProfileError(path_ + " exceeds the limit of " + std::to_string(kLargestProfileFile) +
                       " bytes");
  }
  unescaped_.reserve(content_.size() + kVectorPadding);
  unescaped_.assign(content_.begin(), content_.end());
  unescaped_.resize(content_.size() + kVectorPadding);
  rapidjson::InsituStringStream stream(unescaped_.data());
  TreeBuilder builder(values_, stream);
  rapidjson::ParseResult result =
      rapidjson::Reader()
          .Parse<rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag>(stream,
                                                                                      builder);
  // The parser takes a NUL for the end.
  if (!result.IsError() && stream.Tell() != content_.size())
    result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
  if (!result.IsError()) return;

  const size_t offset = std::min(result.Offset(), content_.size());
  if (const Foreign* foreign = find_by_signature(content))
    throw ProfileError(path_ + " is " + foreign->name + ", not a Vulkan profile in UTF-8 JSON");
  if (result.Code() == rapidjson::kParseErrorDocumentEmpty && offset == content_.size())
    throw ProfileError(path_ + " is empty, so it is no Vulkan profile");
  if (result.Code() == rapidjson::kParseErrorTermination) {
    throw error_at(offset, "the nesting exceeds the limit of " +
                               std::to_string(kDeepestProfileNesting) + " levels");
  }
  throw error_at(offset, "not valid JSON: " + syntax_fault(result.Code(), content_.substr(offset)));
}

const JsonValue* ProfileJson::find(const JsonValue& object, std::string_view name) const {
  const JsonValue* found = nullptr;
  for (const JsonValue& member : as(object, JsonType::object)) {
    if (member.name != name) continue;
    if (found != nullptr) throw repeated(member);
    found = &member;
  }
  return found != nullptr && found->type != JsonType::null ? found : nullptr;
}

const JsonValue& ProfileJson::get(const JsonValue& object, std::string_view name,
                                  JsonType type) const {
  const JsonValue* found = find(object, name);
  if (found == nullptr) throw error(object, in_quotes(object.name) + " lacks " + in_quotes(name));
  return as(*found, type);
}

const JsonValue& ProfileJson::as(const JsonValue& value, JsonType type) const {
  // Some exporters cannot tell an empty object from an empty list, or from null.
  const auto is_scalar = [](JsonType each) {
    return each != JsonType::null && each < JsonType::list;
  };
  if (value.type == type || (value.extent == 1 && !is_scalar(value.type) && !is_scalar(type)))
    return value;
  throw wrong_value(value, kJsonTypeNames[static_cast<size_t>(type)]);
}

ProfileError ProfileJson::error(const JsonValue& place, const std::string& cause) const {
  return error_at(place.offset, cause);
}

ProfileError ProfileJson::wrong_value(const JsonValue& value, std::string_view expected) const {
  std::string found = kJsonTypeNames[static_cast<size_t>(value.type)];
  if (value.type == JsonType::string) found = "the string " + in_quotes(value.text);
  if (value.type == JsonType::number || value.type == JsonType::boolean)
    found = excerpt(value.text);
  if (value.type == JsonType::list) found += " of " + std::to_string(value.count());
  return error(value,
               in_quotes(value.name) + ": expected " + std::string(expected) + ", found " + found);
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
