#include "library/platform/paths.h"

#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

size_t drive_size(std::string_view path) { return path.size() >= 2 && path[1] == ':' ? 2 : 0; }

}  // namespace

size_t name_start(std::string_view path) {
  return std::max(path.find_last_of(kSeparators) + 1, drive_size(path));
}

bool is_rooted(std::string_view path) {
  return path.find_first_of(kSeparators) == 0 || drive_size(path) != 0;
}

// \??\ is the kernel's own prefix.
bool is_remote(std::string_view path) {
  return path.size() >= 2 && is_separator(path[0]) && (is_separator(path[1]) || path[1] == '?');
}

std::string_view separator_after(std::string_view folder) {
  if (name_start(folder) == folder.size()) return "";
  return folder.find('\\') == std::string_view::npos ? "/" : "\\";
}

std::string with_drive(std::string path) {
  if (path.find_first_of(kSeparators) == 0 && !is_remote(path))
    path.insert(0, std::filesystem::current_path().root_name().string());
  return path;
}

std::string comparable(std::string path) {
  std::wstring wide = to_wide(with_slashes(std::move(path)));
  const int size = static_cast<int>(wide.size());
  LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, wide.data(), size, wide.data(), size);
  return to_utf8(wide);
}

std::filesystem::path relative_to(const std::filesystem::path& path,
                                  const std::filesystem::path& folder) {
  std::filesystem::path respelled;
  auto shared = folder.begin();
  for (const std::filesystem::path& part : path) {
    const bool agrees =
        shared != folder.end() && comparable(shared->string()) == comparable(part.string());
    respelled /= agrees ? *shared : part;
    shared = agrees ? std::next(shared) : folder.end();
  }
  return respelled.lexically_relative(folder);
}

}  // namespace spvet::platform
