// JSON as a flat tree, whose values know their places.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spvet::input {

inline constexpr size_t kDeepestJsonNesting = 32;

// Cut to a length that suits a message.
std::string excerpt(std::string_view text);
inline std::string in_quotes(std::string_view text) { return "'" + excerpt(text) + "'"; }

// The values in an object or a list lie right behind it, and it is the range of them.
struct JsonValue {
  enum class Type : uint8_t { null, boolean, number, string, list, object };

  struct Iterator {
    const JsonValue* value;

    const JsonValue& operator*() const { return *value; }
    void operator++() { value += value->extent; }
    bool operator==(const Iterator&) const = default;
  };

  std::string_view name;  // an element has that of its list
  std::string_view text;  // of a boolean, a number or a string
  uint32_t offset = 0;
  uint32_t extent = 1;  // itself and all values inside
  Type type = Type::null;

  Iterator begin() const { return {this + 1}; }
  Iterator end() const { return {this + extent}; }
  size_t count() const;
  // Such as "'set': expected a number, found a list of 2".
  std::string mismatch(std::string_view expected) const;
};

// Such as "a number".
const char* name_of(JsonValue::Type type);

class JsonTree {
 public:
  // Whether to leave out the object or list of that name, which lies inside so many others.
  using Ignores = bool (*)(size_t depth, std::string_view name);

  struct Fault {
    size_t offset;
    std::string cause;
  };

  JsonTree() = default;
  JsonTree(const JsonTree&) = delete;
  JsonTree& operator=(const JsonTree&) = delete;
  ~JsonTree() = default;

  // Replaces the tree. A fault calls the text a `unit`, such as "file".
  std::optional<Fault> parse(std::string_view text, const char* unit, Ignores ignores = nullptr);
  const JsonValue& root() const { return values_.front(); }

 private:
  std::vector<char> unescaped_;  // a copy, which the values point into
  std::vector<JsonValue> values_;
};

}  // namespace spvet::input
