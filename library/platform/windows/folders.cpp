#include "library/platform/folders.h"

#include "library/platform/paths.h"
#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

FileKind kind_of(const WIN32_FIND_DATAW& entry, const std::string& path) {
  const bool is_folder = (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  // Other reparse points, such as OneDrive's, are the file or folder itself. Wine gives no tag.
  const DWORD tag = entry.dwReserved0;
  const bool is_link = (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                       (tag == 0 || IsReparseTagNameSurrogate(tag) != 0);
  if (is_link) return is_folder ? FileKind::other : examine(path).kind;
  return is_folder ? FileKind::folder : FileKind::regular;
}

}  // namespace

std::error_code list_folder(const std::string& folder, const TakeEntry& take) {
  const std::string prefix = folder + std::string(separator_after(folder));
  WIN32_FIND_DATAW entry;
  HANDLE search = FindFirstFileExW(system_path(prefix + "*").c_str(), FindExInfoBasic, &entry,
                                   FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
  // The root of an empty drive has no entry at all.
  if (search == INVALID_HANDLE_VALUE)
    return GetLastError() == ERROR_FILE_NOT_FOUND ? std::error_code() : last_error();
  const OwnedHandle closer(search, FindClose);
  for (bool has_entry = true; has_entry; has_entry = FindNextFileW(search, &entry) != 0) {
    const std::string name = to_utf8(static_cast<const wchar_t*>(entry.cFileName));
    if (name == "." || name == "..") continue;
    std::string path = prefix + name;
    const FileKind kind = kind_of(entry, path);
    take(std::move(path), kind);
  }
  return GetLastError() == ERROR_NO_MORE_FILES ? std::error_code() : last_error();
}

}  // namespace spvet::platform
