#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "library/platform/handles.h"

namespace spvet::platform {
namespace {

FileFacts facts_in(const struct stat& status) {
  const bool is_regular = S_ISREG(status.st_mode);
  const FileKind irregular = S_ISDIR(status.st_mode) ? FileKind::folder : FileKind::other;
  return {.kind = is_regular ? FileKind::regular : irregular,
          .is_device = S_ISCHR(status.st_mode),
          .size = is_regular ? static_cast<uint64_t>(status.st_size) : 0,
          .identity = {status.st_dev, status.st_ino}};
}

}  // namespace

Handle open_to_read(const std::string& path) { return open(path.c_str(), O_RDONLY | O_CLOEXEC); }

ptrdiff_t read_some(Handle file, std::span<char> into) {
  return read(file, into.data(), into.size());
}

ptrdiff_t read_some_at(Handle file, uint64_t offset, std::span<char> into) {
  return pread(file, into.data(), into.size(), static_cast<off_t>(offset));
}

bool seek(Handle file, uint64_t offset) {
  return lseek(file, static_cast<off_t>(offset), SEEK_SET) >= 0;
}

std::error_code last_error() { return {errno, std::generic_category()}; }

void close_handle(Handle file) { close(file); }

Handle handle_of(std::FILE* stream) { return fileno(stream); }

FileFacts facts_of(Handle file) {
  struct stat status {};
  return fstat(file, &status) == 0 ? facts_in(status) : FileFacts{FileKind::other};
}

FileFacts facts_at(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? facts_in(status) : FileFacts{};
}

}  // namespace spvet::platform
