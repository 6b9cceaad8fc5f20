#include "library/platform/windows/system.h"

#include <algorithm>
#include <cerrno>

namespace spvet::platform {
namespace {

constexpr size_t kLongestPlainPath = 247;  // of a folder
constexpr std::wstring_view kDevicePrefix = LR"(\\.\)";
constexpr std::wstring_view kLongPrefix = LR"(\\?\)";

}  // namespace

std::wstring to_wide(std::string_view text) {
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

std::string to_utf8(std::wstring_view text) {
  const int size = static_cast<int>(text.size());
  std::string narrow(text.size() * 3, '\0');
  narrow.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), size, narrow.data(), size * 3, nullptr,
                                    nullptr));
  return narrow;
}

std::wstring system_path(const std::string& path) {
  std::wstring given = to_wide(path);
  std::ranges::replace(given, L'/', L'\\');
  std::wstring full = text_from([&](wchar_t* text, DWORD size) {
    return GetFullPathNameW(given.c_str(), size, text, nullptr);
  });
  if (full.size() <= kLongestPlainPath || full.starts_with(kLongPrefix) ||
      full.starts_with(kDevicePrefix))
    return full;
  return std::wstring(kLongPrefix) + (full.starts_with(LR"(\\)") ? L"UNC" + full.substr(1) : full);
}

bool is_device_path(std::wstring_view path) {
  return path.starts_with(kDevicePrefix) && path.find(LR"(:\)") != kDevicePrefix.size() + 1;
}

OwnedHandle open_to_examine(const std::wstring& path) {
  return owned(CreateFileW(path.c_str(), FILE_READ_ATTRIBUTES, kShareAll, nullptr, OPEN_EXISTING,
                           FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

// In the words of the other systems where they have any, so that a log reads alike on all.
std::error_code last_error() {
  const DWORD code = GetLastError();
  const auto standard = [](int number) { return std::error_code(number, std::generic_category()); };
  switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_INVALID_NAME:
      return standard(ENOENT);
    case ERROR_ACCESS_DENIED:
      return standard(EACCES);
    case kIsFolder:
      return standard(EISDIR);
    case ERROR_DISK_FULL:
      return standard(ENOSPC);
    case ERROR_CANT_RESOLVE_FILENAME:
      return standard(ELOOP);
    default:
      return {static_cast<int>(code), std::system_category()};
  }
}

}  // namespace spvet::platform
