#include "library/platform/files.h"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <new>
#include <random>
#include <system_error>

#include "library/platform/handles.h"

namespace spvet::platform {
namespace {

constexpr size_t kSmallestBuffer = 65536;
constexpr size_t kSmallestShare = 1 << 20;

[[noreturn]] void fail(const char* action, const std::string& path) {
  const std::error_code error = last_error();
  throw std::system_error(error, action + path);
}

void grow(Buffer& buffer, size_t capacity) {
  auto* bytes = static_cast<char*>(buffer.memory.allocate(capacity));
  if (bytes == nullptr) throw std::bad_alloc();
  std::copy_n(buffer.bytes.get(), buffer.capacity, bytes);
  buffer.bytes.reset(bytes);
  buffer.capacity = capacity;
}

}  // namespace

void write_all(std::FILE* file, std::string_view content) {
  if (std::fwrite(content.data(), 1, content.size(), file) != content.size() ||
      std::fflush(file) != 0) {
    throw std::system_error(errno, std::generic_category());
  }
}

std::string new_draft_name() {
  return ".spvet-" + std::to_string(std::random_device()()) + ".draft";
}

FileFacts examine(const std::string& path) {
  return path == kStandardStream ? FileFacts{FileKind::other} : facts_at(path);
}

FileFacts examine_standard_input() { return facts_of(handle_of(stdin)); }
FileFacts examine_standard_output() { return facts_of(handle_of(stdout)); }

File::File(std::string path)
    : path_(std::move(path)),
      handle_(path_ == kStandardStream ? handle_of(stdin) : open_to_read(path_)) {
  if (handle_ < 0) fail("cannot open ", path_);
}

File::~File() {
  if (path_ != kStandardStream) close_handle(handle_);
}

uint64_t File::size() const { return facts_of(handle_).size; }

size_t File::read_at(uint64_t offset, std::span<char> into) const {
  size_t size = 0;
  while (size < into.size()) {
    const ptrdiff_t count = read_some_at(handle_, offset + size, into.subspan(size));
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
    if (read_some_at(handle_, offset + start, into.subspan(start, size)) !=
        static_cast<ptrdiff_t>(size))
      is_whole = false;
  };
  threads.run(
      threads.user, static_cast<uint32_t>(shares),
      [](void* context, uint32_t share) { (*static_cast<decltype(read_share)*>(context))(share); },
      &read_share);
  const size_t taken = is_whole ? into.size() : 0;
  if (!seek(handle_, offset + taken)) fail("cannot read ", path_);
  return taken;
}

// A mapping would save the kernel's one copy, but the bytes could then change or vanish while they
// are checked. Only a file that outgrows the buffer is asked for its size.
std::string_view File::read_all(Buffer& buffer, uint64_t limit, const Executor& threads) const {
  for (size_t filled = 0; filled <= limit;) {
    if (filled == buffer.capacity) {
      const uint64_t stated = size();
      if (stated > limit) break;
      grow(buffer, std::min(std::max<uint64_t>({stated, filled * 2, kSmallestBuffer}), limit) + 1);
      if (threads.concurrency > 1 && stated >= filled + 2 * kSmallestShare &&
          path_ != kStandardStream)
        filled += read_together(filled, {&buffer.bytes[filled], stated - filled}, threads);
    }
    const ptrdiff_t count = read_some(handle_, {&buffer.bytes[filled], buffer.capacity - filled});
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
    write_named(path, content);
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
    throw std::system_error(errno, std::generic_category(), "cannot write standard output");
}

}  // namespace spvet::platform
