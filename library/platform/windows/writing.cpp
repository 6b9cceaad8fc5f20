#include <algorithm>
#include <chrono>
#include <cstddef>
#include <thread>
#include <vector>

#include "library/platform/destination.h"
#include "library/platform/paths.h"
#include "library/platform/replacement.h"
#include "library/platform/windows/system.h"

namespace spvet::platform {
namespace {

constexpr size_t kLargestWrite = 16 << 20;
// Virus scanners and indexers hold a new file for a moment.
constexpr int kRetries = 100;
constexpr std::chrono::milliseconds kRetryPause{20};
// FileRenameInfoEx, with FILE_RENAME_FLAG_REPLACE_IF_EXISTS and FILE_RENAME_FLAG_POSIX_SEMANTICS,
// which MinGW's headers lack.
constexpr int kRenameWithFlags = 22;
constexpr BOOLEAN kEvenIfOpen = 3;

[[noreturn]] void throw_last_error() { throw std::system_error(last_error()); }

// Tries again while another process is in the way, which Windows may also report as a denial.
template <class Attempt>
bool with_retries(Attempt attempt) {
  for (int left = kRetries; !attempt(); --left) {
    const DWORD error = GetLastError();
    if (left == 0 || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
      return false;
    std::this_thread::sleep_for(kRetryPause);
  }
  return true;
}

void write_to(HANDLE file, std::string_view content) {
  for (DWORD count = 0; !content.empty(); content.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min(content.size(), kLargestWrite));
    if (WriteFile(file, content.data(), size, &count, nullptr) == 0) throw_last_error();
  }
}

// While it is open, others can only read it.
HANDLE open_draft(const std::string& path, DWORD disposition) {
  return CreateFileW(system_path(path).c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ, nullptr,
                     disposition, FILE_FLAG_OPEN_REPARSE_POINT, nullptr);
}

void discard(HANDLE draft) {
  FILE_DISPOSITION_INFO disposition{TRUE};
  SetFileInformationByHandle(draft, FileDispositionInfo, &disposition, sizeof disposition);
}

// This fails on a file system without access lists, where there is none to keep.
void inherit_access_list(const std::wstring& draft, const std::wstring& target) {
  DWORD size = 0;
  GetFileSecurityW(target.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<std::byte> list(size);
  if (GetFileSecurityW(target.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size) != 0)
    SetFileSecurityW(draft.c_str(), DACL_SECURITY_INFORMATION, list.data());
}

// By its handle, so that a lock lasts until the file is in place. Only NTFS since Windows 10 can
// replace a file that somebody reads.
bool rename_over(HANDLE draft, const std::wstring& target) {
  const size_t name_size = target.size() * sizeof(wchar_t);
  std::vector<std::byte> bytes(sizeof(FILE_RENAME_INFO) + name_size);
  auto* request = reinterpret_cast<FILE_RENAME_INFO*>(bytes.data());
  request->FileNameLength = static_cast<DWORD>(name_size);
  std::ranges::copy(std::as_bytes(std::span(target)), &bytes[offsetof(FILE_RENAME_INFO, FileName)]);
  const auto ask = [&](int kind, BOOLEAN flags) {
    request->ReplaceIfExists = flags;
    return SetFileInformationByHandle(draft, static_cast<FILE_INFO_BY_HANDLE_CLASS>(kind), request,
                                      static_cast<DWORD>(bytes.size())) != 0;
  };
  return ask(kRenameWithFlags, kEvenIfOpen) || ask(FileRenameInfo, TRUE);
}

void put_in_place(HANDLE file, const std::string& draft, const std::string& target,
                  std::string_view content) {
  if (is_read_only(target))
    throw std::system_error(std::make_error_code(std::errc::permission_denied));
  const std::wstring name = system_path(target);
  inherit_access_list(system_path(draft), name);
  write_to(file, content);
  if (SetEndOfFile(file) == 0 || !with_retries([&] { return rename_over(file, name); }))
    throw_last_error();
}

}  // namespace

void write_named(const std::string& path, std::string_view content) {
  const FileKind kind = examine(path).kind;
  if (kind == FileKind::folder)
    throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  if (kind == FileKind::other) {
    const OwnedHandle device = owned(CreateFileW(system_path(path).c_str(), GENERIC_WRITE,
                                                 kShareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    if (device == nullptr) throw_last_error();
    return write_to(device.get(), content);
  }
  const std::string target = behind_links(path).string();
  const std::string draft = target.substr(0, name_start(target)) + new_draft_name();
  const OwnedHandle file = owned(open_draft(draft, CREATE_NEW));
  if (file == nullptr) throw_last_error();
  try {
    put_in_place(file.get(), draft, target, content);
  } catch (const std::system_error&) {
    discard(file.get());
    throw;
  }
}

Replacement::~Replacement() {
  if (!committed_) discard(native(handle_));
  close_handle(handle_);
}

bool Replacement::try_lock() {
  // A draft that is being deleted denies access.
  const bool has_answer = with_retries([&] {
    handle_ = std::bit_cast<Handle>(open_draft(draft_, OPEN_ALWAYS));
    return handle_ >= 0 || GetLastError() == ERROR_SHARING_VIOLATION;
  });
  if (!has_answer) throw_last_error();
  return handle_ >= 0;
}

void Replacement::commit(std::string_view content) {
  put_in_place(native(handle_), draft_, path_, content);
  committed_ = true;
}

}  // namespace spvet::platform
