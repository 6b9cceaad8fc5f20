#include <io.h>

#include <algorithm>
#include <functional>

#include "library/platform/paths.h"
#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

// Network drives refuse much larger ones.
constexpr size_t kLargestRead = 16 << 20;

uint64_t from_halves(DWORD high, DWORD low) { return uint64_t{high} << 32 | low; }

ptrdiff_t read_part(Handle file, std::span<char> into, OVERLAPPED* place) {
  DWORD count = 0;
  const auto size = static_cast<DWORD>(std::min(into.size(), kLargestRead));
  if (ReadFile(native(file), into.data(), size, &count, place) != 0) return count;
  return GetLastError() == ERROR_HANDLE_EOF || GetLastError() == ERROR_BROKEN_PIPE ? 0 : -1;
}

}  // namespace

Handle open_to_read(const std::string& path) {
  const std::wstring name = system_path(path);
  HANDLE file = CreateFileW(name.c_str(), GENERIC_READ, kShareAll, nullptr, OPEN_EXISTING,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE && GetLastError() == ERROR_ACCESS_DENIED) {
    const bool is_folder = facts_at(path).kind == FileKind::folder;
    SetLastError(is_folder ? kIsFolder : ERROR_ACCESS_DENIED);
  }
  return std::bit_cast<Handle>(file);
}

ptrdiff_t read_some(Handle file, std::span<char> into) { return read_part(file, into, nullptr); }

ptrdiff_t read_some_at(Handle file, uint64_t offset, std::span<char> into) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return read_part(file, into, &place);
}

bool seek(Handle file, uint64_t offset) {
  const auto distance = std::bit_cast<LARGE_INTEGER>(offset);
  return SetFilePointerEx(native(file), distance, nullptr, FILE_BEGIN) != 0;
}

void close_handle(Handle file) { CloseHandle(native(file)); }

Handle handle_of(std::FILE* stream) { return _get_osfhandle(_fileno(stream)); }

FileFacts facts_of(Handle file) {
  const DWORD type = GetFileType(native(file));
  BY_HANDLE_FILE_INFORMATION about{};
  if (type != FILE_TYPE_DISK || GetFileInformationByHandle(native(file), &about) == 0)
    return {.kind = FileKind::other, .is_device = type == FILE_TYPE_CHAR, .identity = {0, file}};
  const bool is_folder = (about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
  return {.kind = is_folder ? FileKind::folder : FileKind::regular,
          .size = is_folder ? 0 : from_halves(about.nFileSizeHigh, about.nFileSizeLow),
          .identity = {about.dwVolumeSerialNumber,
                       from_halves(about.nFileIndexHigh, about.nFileIndexLow)}};
}

FileFacts facts_at(const std::string& path) {
  const std::wstring name = system_path(path);
  // To open a named pipe would use up the connection that its server waits for.
  if (is_device_path(name)) {
    const std::string key = comparable(to_utf8(name));
    return {.kind = FileKind::other,
            .is_device = !key.starts_with("//./pipe/"),
            .identity = {0, std::hash<std::string>()(key)}};
  }
  const OwnedHandle file = open_to_examine(name);
  return file == nullptr ? FileFacts{} : facts_of(std::bit_cast<Handle>(file.get()));
}

}  // namespace spvet::platform
