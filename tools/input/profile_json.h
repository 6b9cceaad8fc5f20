// The JSON of a file of Vulkan Profiles, without the parts that say nothing about shaders.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "tools/input/json_tree.h"

namespace spvet::input {

inline constexpr size_t kLargestProfileFile = 8 << 20;

// Its texts may hold any byte of the file. The message starts with the place.
struct ProfileError : std::runtime_error {
  using std::runtime_error::runtime_error;

  std::string given;                 // a name that was not found
  std::vector<std::string> choices;  // the names that there are
};

class ProfileJson {
 public:
  // `content` must outlive this. Throws ProfileError, as all members do.
  ProfileJson(std::string path, std::string_view content);
  ProfileJson(const ProfileJson&) = delete;
  ProfileJson& operator=(const ProfileJson&) = delete;
  ~ProfileJson() = default;

  const std::string& path() const { return path_; }
  const JsonValue& root() const { return tree_.root(); }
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
  JsonTree tree_;
};

}  // namespace spvet::input
