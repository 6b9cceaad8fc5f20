// The JSON of a file of Vulkan Profiles, without the parts that say nothing about shaders.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace spvet::input {

inline constexpr size_t kLargestProfileFile = 8 << 20;
inline constexpr size_t kDeepestProfileNesting = 32;

// Its texts may hold any byte of the file. The message starts with the place.
struct ProfileError : std::runtime_error {
  using std::runtime_error::runtime_error;

  std::string given;                 // a name that was not found
  std::vector<std::string> choices;  // the names that there are
};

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
};

class ProfileJson {
 public:
  // `content` must outlive this. Throws ProfileError, as all members do.
  ProfileJson(std::string path, std::string_view content);
  ProfileJson(const ProfileJson&) = delete;
  ProfileJson& operator=(const ProfileJson&) = delete;
  ~ProfileJson() = default;

  const std::string& path() const { return path_; }
  const JsonValue& root() const { return values_.front(); }
  // Null if the object lacks it, or gives it as null.
  const JsonValue* find(const JsonValue& object, std::string_view name) const;
  const JsonValue& get(const JsonValue& object, std::string_view name, JsonValue::Type type) const;
  const JsonValue& as(const JsonValue& value, JsonValue::Type type) const;

  ProfileError error(const JsonValue& place, const std::string& cause) const;
  ProfileError wrong_value(const JsonValue& value, std::string_view expected) const;
  ProfileError repeated(const JsonValue& value) const;

 private:
  ProfileError error_at(size_t offset, const std::string& cause) const;

  std::string path_;
  std::string_view content_;
  std::vector<char> unescaped_;  // a copy, which the values point into
  std::vector<JsonValue> values_;
};

}  // namespace spvet::input
