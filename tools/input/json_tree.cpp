#include "tools/input/json_tree.h"

// Half of a device's report is indentation.
#ifdef __SSE2__
#define RAPIDJSON_SSE2
#endif
#include <rapidjson/error/error.h>
#include <rapidjson/reader.h>
#include <rapidjson/stream.h>

#include <algorithm>

namespace spvet::input {
namespace {

using JsonType = JsonValue::Type;

constexpr size_t kLongestExcerpt = 160;
constexpr size_t kVectorPadding = 32;  // the parser reads whole vectors
constexpr const char* kJsonTypeNames[] = {"null",     "true or false", "a number",
                                          "a string", "a list",        "an object"};

class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(std::vector<JsonValue>& values, const rapidjson::InsituStringStream& stream,
              JsonTree::Ignores ignores)
      : values_(values), stream_(stream), ignores_(ignores) {}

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
    if (ignored_depth_ != 0 || (ignores_ != nullptr && ignores_(open_.size(), name_))) {
      ++ignored_depth_;
    } else {
      add(type, {}, last_read());
      open_.push_back(values_.size() - 1);
    }
    return open_.size() + ignored_depth_ <= kDeepestJsonNesting;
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
  JsonTree::Ignores ignores_;
  std::vector<size_t> open_;
  size_t ignored_depth_ = 0;
  std::string_view name_;
};

std::string syntax_fault(rapidjson::ParseErrorCode code, std::string_view rest,
                         const std::string& unit) {
  if (rest.empty()) return "the " + unit + " ends too early";
  if (rest.starts_with("//") || rest.starts_with("/*")) return "JSON has no comments";
  switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
      return "expected the end of the " + unit;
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

const char* name_of(JsonType type) { return kJsonTypeNames[static_cast<size_t>(type)]; }

std::string JsonValue::mismatch(std::string_view expected) const {
  std::string found = name_of(type);
  if (type == JsonType::string) found = "the string " + in_quotes(text);
  if (type == JsonType::number || type == JsonType::boolean) found = excerpt(text);
  if (type == JsonType::list) found += " of " + std::to_string(count());
  return in_quotes(name) + ": expected " + std::string(expected) + ", found " + found;
}

std::optional<JsonTree::Fault> JsonTree::parse(std::string_view text, const char* unit,
                                               Ignores ignores) {
  values_.clear();
  unescaped_.reserve(text.size() + kVectorPadding);
  unescaped_.assign(text.begin(), text.end());
  unescaped_.resize(text.size() + kVectorPadding);
  rapidjson::InsituStringStream stream(unescaped_.data());
  TreeBuilder builder(values_, stream, ignores);
  rapidjson::ParseResult result =
      rapidjson::Reader()
          .Parse<rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag>(stream,
                                                                                      builder);
  // The parser takes a NUL for the end.
  if (!result.IsError() && stream.Tell() != text.size())
    result.Set(rapidjson::kParseErrorDocumentRootNotSingular, stream.Tell());
  if (!result.IsError()) return {};
  const size_t offset = std::min(result.Offset(), text.size());
  if (result.Code() == rapidjson::kParseErrorTermination) {
    return Fault{offset, "the nesting exceeds the limit of " + std::to_string(kDeepestJsonNesting) +
                             " levels"};
  }
  return Fault{offset, "not valid JSON: " + syntax_fault(result.Code(), text.substr(offset), unit)};
}

}  // namespace spvet::input
