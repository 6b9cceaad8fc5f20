// How the system spells paths. They are UTF-8 everywhere, also on the way into std::filesystem.
#pragma once

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace spvet::platform {

#ifdef _WIN32
inline constexpr std::string_view kSeparators = "/\\";
inline constexpr bool kShellExpandsWildcards = false;
#else
inline constexpr std::string_view kSeparators = "/";
inline constexpr bool kShellExpandsWildcards = true;
#endif

constexpr bool is_separator(char letter) {
  return kSeparators.find(letter) != std::string_view::npos;
}

// With `/` between its parts.
inline std::string with_slashes(std::string path) {
  std::ranges::replace_if(path, is_separator, '/');
  return path;
}

// Where the last part begins.
size_t name_start(std::string_view path);

// Whether it starts from a root or a drive, and so cannot follow a folder.
bool is_rooted(std::string_view path);

// Whether it names another machine or a device. Windows sends the user's credentials to a machine
// that is so much as asked for a file.
bool is_remote(std::string_view path);

// What to put between the folder and a name in it: nothing, or the separator that it already has.
std::string_view separator_after(std::string_view folder);

// Where `path` leads from the folder.
inline std::string joined(const std::string& folder, const std::string& path) {
  return is_rooted(path) ? path : folder + std::string(separator_after(folder)) + path;
}

// On Windows, a path from the root lies on the current drive.
std::string with_drive(std::string path);

// The same for all spellings that the system takes for one: on Windows, with `/` and in lower case.
std::string comparable(std::string path);

// As `lexically_relative`, but the parts that the two share may be spelled differently.
std::filesystem::path relative_to(const std::filesystem::path& path,
                                  const std::filesystem::path& folder);

}  // namespace spvet::platform
