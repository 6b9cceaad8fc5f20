#include "library/platform/folders.h"

#include <dirent.h>

#include <cerrno>
#include <filesystem>
#include <memory>

#include "library/platform/paths.h"

namespace spvet::platform {
namespace {

FileKind kind_of(const dirent& entry, const std::string& path) {
  if (entry.d_type == DT_REG) return FileKind::regular;
  if (entry.d_type == DT_DIR) return FileKind::folder;
  const FileKind kind = examine(path).kind;
  std::error_code ignored;
  return kind == FileKind::folder && std::filesystem::is_symlink(path, ignored) ? FileKind::other
                                                                                : kind;
}

}  // namespace

// std::filesystem's iterator splits each path into parts, which costs a tenth of reading a shader.
std::error_code list_folder(const std::string& folder, const TakeEntry& take) {
  const auto close_folder = [](DIR* opened) { closedir(opened); };
  const std::unique_ptr<DIR, decltype(close_folder)> listing(opendir(folder.c_str()), close_folder);
  const std::string_view separator = separator_after(folder);
  while (listing != nullptr) {
    errno = 0;
    const dirent* entry = readdir(listing.get());
    if (entry == nullptr) break;
    const std::string_view name = static_cast<const char*>(entry->d_name);
    if (name == "." || name == "..") continue;
    std::string path;
    path.reserve(folder.size() + separator.size() + name.size());
    path.append(folder).append(separator).append(name);
    const FileKind kind = kind_of(*entry, path);
    take(std::move(path), kind);
  }
  return {errno, std::generic_category()};
}

}  // namespace spvet::platform
