#include "library/platform/paths.h"

namespace spvet::platform {

size_t name_start(std::string_view path) { return path.rfind('/') + 1; }

bool is_rooted(std::string_view path) { return path.starts_with('/'); }

bool is_remote(std::string_view /*path*/) { return false; }

std::string_view separator_after(std::string_view folder) {
  return folder.empty() || folder.ends_with('/') ? "" : "/";
}

std::string with_drive(std::string path) { return path; }

std::string comparable(std::string path) { return path; }

std::filesystem::path relative_to(const std::filesystem::path& path,
                                  const std::filesystem::path& folder) {
  return path.lexically_relative(folder);
}

}  // namespace spvet::platform
