#include "library/platform/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <new>
#include <random>
#include <system_error>

#include "library/platform/destination.h"

namespace spvet::platform {
namespace {

namespace fs = std::filesystem;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

constexpr size_t kSmallestBuffer = 65536;
constexpr size_t kSmallestShare = 1 << 20;

[[noreturn]] void fail(const char* action, const std::string& path) {
  throw std::system_error(errno, std::generic_category(), action + path);
}

FileFacts facts_of(const struct stat& status) {
  const bool is_regular = S_ISREG(status.st_mode);
  const FileKind irregular = S_ISDIR(status.st_mode) ? FileKind::folder : FileKind::other;
  return {.kind = is_regular ? FileKind::regular : irregular,
          .is_device = S_ISCHR(status.st_mode),
          .size = is_regular ? static_cast<uint64_t>(status.st_size) : 0,
          .identity = {status.st_dev, status.st_ino}};
}

FileFacts facts_of(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? facts_of(status) : FileFacts{FileKind::other};
}

void grow(Buffer& buffer, size_t capacity) {
  auto* bytes = static_cast<char*>(buffer.memory.allocate(capacity));
  if (bytes == nullptr) throw std::bad_alloc();
  std::copy_n(buffer.bytes.get(), buffer.capacity, bytes);
  buffer.bytes.reset(bytes);
  buffer.capacity = capacity;
}

Stream open_to_write(const fs::path& path, const char* mode) {
  Stream file(std::fopen(path.c_str(), mode),
              [](std::FILE* opened) { return std::fclose(opened); });
  if (file == nullptr) throw std::system_error(errno, std::generic_category());
  return file;
}

void write_all(std::FILE* file, std::string_view content) {
  if (std::fwrite(content.data(), 1, content.size(), file) != content.size() ||
      std::fflush(file) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
}

void write_in_place(const fs::path& path, std::string_view content) {
  // To open /dev/stdout anew would empty a log that the stream appends to.
  const FileFacts facts = examine(path);
  for (std::FILE* stream : {stdout, stderr}) {
    if (facts_of(fileno(stream)).identity == facts.identity) return write_all(stream, content);
  }
  write_all(open_to_write(path, "wb").get(), content);
}

void replace_file(const fs::path& target, std::string_view content) {
  // The target's own name may leave no room for a suffix.
  const fs::path draft =
      target.parent_path() / (".spvet-" + std::to_string(std::random_device()()) + ".draft");
  Stream file = open_to_write(draft, "wbx");
  try {
    inherit_permissions(fileno(file.get()), target);
    write_all(file.get(), content);
    if (std::fclose(file.release()) != 0) throw std::system_error(errno, std::generic_category());
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    std::remove(draft.c_str());
    throw;
  }
}

}  // namespace

FileFacts examine(const std::string& path) {
  struct stat status {};
  if (path == kStandardStream) return {FileKind::other};
  return stat(path.c_str(), &status) == 0 ? facts_of(status) : FileFacts{};
}

FileFacts examine_standard_input() { return facts_of(STDIN_FILENO); }
FileFacts examine_standard_output() { return facts_of(STDOUT_FILENO); }

File::File(std::string path)
    : path_(std::move(path)),
      descriptor_(path_ == kStandardStream ? STDIN_FILENO
                                           : open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail("cannot open ", path_);
}

File::~File() {
  if (path_ != kStandardStream) close(descriptor_);
}

uint64_t File::size() const { return facts_of(descriptor_).size; }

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

// Reads all of it and moves on, or else nothing: plain reading then finds the end or the error.
size_t File::read_together(size_t offset, std::span<char> into, const Executor& threads) const {
  const size_t shares = std::min<size_t>(threads.concurrency, into.size() / kSmallestShare);
  std::atomic<bool> is_whole = true;
  auto read_share = [&](size_t share) {
    const size_t start = into.size() * share / shares;
    const size_t size = into.size() * (share + 1) / shares - start;
    if (pread(descriptor_, &into[start], size, static_cast<off_t>(offset + start)) !=
        static_cast<ssize_t>(size))
      is_whole = false;
  };
  threads.run(
      threads.user, static_cast<uint32_t>(shares),
      [](void* context, uint32_t share) { (*static_cast<decltype(read_share)*>(context))(share); },
      &read_share);
  return is_whole && lseek(descriptor_, static_cast<off_t>(into.size()), SEEK_CUR) >= 0
             ? into.size()
             : 0;
}

// A mapping would save the kernel's one copy, but the bytes could then change or vanish while they
// are checked. Only a file that outgrows the buffer is asked for its size.
std::string_view File::read_all(Buffer& buffer, uint64_t limit, const Executor& threads) const {
  for (size_t filled = 0; filled <= limit;) {
    if (filled == buffer.capacity) {
      const uint64_t stated = size();
      if (stated > limit) break;
      grow(buffer, std::min(std::max({stated, filled * 2, kSmallestBuffer}), limit) + 1);
      if (threads.concurrency > 1 && stated >= filled + 2 * kSmallestShare &&
          path_ != kStandardStream)
        filled += read_together(filled, {&buffer.bytes[filled], stated - filled}, threads);
    }
    const ssize_t count = read(descriptor_, &buffer.bytes[filled], buffer.capacity - filled);
    if (count < 0) fail("cannot read ", path_);
    if (count == 0) return {buffer.bytes.get(), filled};
    filled += count;
  }
  throw std::system_error(std::make_error_code(std::errc::file_too_large),
                          path_ + " exceeds the limit of " + std::to_string(limit) + " bytes");
}

std::string read_file(const std::string& path) {
  Buffer buffer;
  return std::string(File(path).read_all(buffer, kLargestFile));
}

void write_file(const std::string& path, std::string_view content) {
  try {
    if (path == kStandardStream) return write_all(stdout, content);
    const fs::path target = behind_links(path);
    const fs::file_status old = fs::symlink_status(target);
    if (fs::exists(old) && !fs::is_regular_file(old)) return write_in_place(target, content);
    replace_file(target, content);
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + path);
  }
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
