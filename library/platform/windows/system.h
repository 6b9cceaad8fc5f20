// Windows' own calls, and the conversions that they need.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <bit>
#include <memory>
#include <string>
#include <string_view>

#include "library/platform/handles.h"

namespace spvet::platform {

// Lets others write, rename and delete a file that is open here.
inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// ERROR_DIRECTORY_NOT_SUPPORTED, which MinGW's headers lack.
inline constexpr DWORD kIsFolder = 336;

inline HANDLE native(Handle file) { return std::bit_cast<HANDLE>(file); }

using OwnedHandle = std::unique_ptr<void, decltype(&CloseHandle)>;
// Null for a failure.
inline OwnedHandle owned(HANDLE handle) {
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

std::wstring to_wide(std::string_view text);
std::string to_utf8(std::wstring_view text);

// Absolute, and in the form that lifts the limit of 260 characters where it must be.
std::wstring system_path(const std::string& path);
// Such as NUL or a named pipe. Takes a system_path.
bool is_device_path(std::wstring_view path);

// Only to ask about it. Follows links, and takes folders too.
OwnedHandle open_to_examine(const std::wstring& path);

// For the calls that fill a buffer and return the length, or else the size that they need. Empty
// for a failure.
template <class Call>
std::wstring text_from(const Call& call) {
  std::wstring text(MAX_PATH, L'\0');
  for (;;) {
    const size_t room = text.size();
    text.resize(call(text.data(), static_cast<DWORD>(room)));
    if (text.size() <= room) return text;
  }
}

}  // namespace spvet::platform
