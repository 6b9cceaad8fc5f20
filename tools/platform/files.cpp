#include "tools/platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <random>
#include <system_error>

namespace spvet::platform {
namespace {

namespace fs = std::filesystem;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr size_t kSmallestBuffer = 65536;

[[noreturn]] void fail(const char* action, const std::string& path) {
  throw std::system_error(errno, std::generic_category(), action + path);
}

Stream open_to_write(const std::string& path, const char* mode, const std::string& shown_as) {
  if (path == kStandardStream) return {stdout, [](std::FILE* /*file*/) { return 0; }};
  Stream file(std::fopen(path.c_str(), mode),
              [](std::FILE* opened) { return std::fclose(opened); });
  if (file == nullptr) fail("cannot open ", shown_as);
  return file;
}

FileFacts facts_of(const struct stat& status) {
  if (S_ISREG(status.st_mode)) return {FileKind::regular, static_cast<uint64_t>(status.st_size)};
  return {S_ISDIR(status.st_mode) ? FileKind::folder : FileKind::other};
}

}  // namespace

FileFacts examine(const std::string& path) {
  struct stat status {};
  if (path == kStandardStream) return {FileKind::other};
  return stat(path.c_str(), &status) == 0 ? facts_of(status) : FileFacts{};
}

File::File(std::string path)
    : path_(std::move(path)),
      descriptor_(path_ == kStandardStream ? STDIN_FILENO
                                           : open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  struct stat status {};
  if (descriptor_ < 0) fail("cannot open ", path_);
  if (fstat(descriptor_, &status) == 0) facts_ = facts_of(status);
}

File::~File() {
  if (path_ != kStandardStream) close(descriptor_);
}

size_t File::read_at(uint64_t offset, std::span<char> into) const {
  size_t size = 0;
  while (size < into.size()) {
    const ssize_t count =
        pread(descriptor_, &into[size], into.size() - size, static_cast<off_t>(offset + size));
    if (count < 0) fail("cannot read ", path_);
    if (count == 0) break;
    size += count;
  }
  return size;
}

// A mapping would save the kernel's one copy, but costs more for a small file and faults if the
// file shrinks.
std::string_view File::read_all(Buffer& buffer, uint64_t limit) const {
  size_t size = 0;
  for (uint64_t known = facts_.size; known <= limit; known = std::max<uint64_t>(known, size)) {
    if (buffer.capacity <= known) {
      const size_t capacity = std::min(std::max({known, size * 2, kSmallestBuffer}), limit) + 1;
      auto bytes = std::make_unique_for_overwrite<char[]>(capacity);
      if (size != 0) std::memcpy(bytes.get(), buffer.bytes.get(), size);
      buffer = {std::move(bytes), capacity};
    }
    const ssize_t count = read(descriptor_, &buffer.bytes[size], buffer.capacity - size);
    if (count < 0) fail("cannot read ", path_);
    size += count;
    if (count == 0 || size == facts_.size) return {buffer.bytes.get(), size};
  }
  throw std::system_error(std::make_error_code(std::errc::file_too_large),
                          path_ + " exceeds the limit of " + std::to_string(limit) + " bytes");
}

std::string read_file(const std::string& path) {
  Buffer buffer;
  return std::string(File(path).read_all(buffer, kLargestFile));
}

void write_file(const std::string& path, std::string_view content) {
  std::error_code error;
  const fs::file_status old = fs::symlink_status(path, error);
  const bool in_place = path == kStandardStream || (fs::exists(old) && !fs::is_regular_file(old));
  const std::string draft = in_place ? path : path + "." + std::to_string(std::random_device()());
  {
    const Stream file = open_to_write(draft, in_place ? "wb" : "wbx", path);
    error.clear();
    if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0) {
      error.assign(errno, std::generic_category());
    }
  }
  if (!in_place && !error) fs::rename(draft, path, error);
  if (!error) return;
  if (!in_place) std::remove(draft.c_str());
  throw std::system_error(error, "cannot write " + path);
}

void write_file(const std::string& path, std::span<const uint32_t> words) {
  write_file(path,
             std::string_view(reinterpret_cast<const char*>(words.data()), words.size_bytes()));
}

void flush_standard_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    fail("cannot write ", "standard output");
}

}  // namespace spvet::platform
