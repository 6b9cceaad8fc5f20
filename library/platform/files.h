// Reading and writing files. Failures throw std::system_error with the path in the text.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "engine/host.h"
#include "library/platform/memory.h"

namespace spvet::platform {

// The path that stands for standard input or output.
inline constexpr const char* kStandardStream = "-";

inline constexpr uint32_t kLargestFile = 1U << 30;

// An open file.
#ifdef _WIN32
using Handle = intptr_t;
#else
using Handle = int;
#endif

enum class FileKind : uint8_t { missing, regular, folder, other };

struct FileFacts {
  FileKind kind = FileKind::missing;
  bool is_device = false;
  uint64_t size = 0;                       // of a regular file
  std::pair<uint64_t, uint64_t> identity;  // the same under every name of the file
};

// Follows links.
FileFacts examine(const std::string& path);
// Of whatever the stream is connected to.
FileFacts examine_standard_input();
FileFacts examine_standard_output();

// Memory that one file after another is read into.
struct Buffer {
  Memory memory;
  std::unique_ptr<char[], void (*)(void*)> bytes{nullptr, memory.release};
  size_t capacity = 0;
};

class File {
 public:
  explicit File(std::string path);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  uint64_t size() const;  // of a regular file
  // Short only at the end of the file. Not to be followed by read_all.
  size_t read_at(uint64_t offset, std::span<char> into) const;
  // Up to wherever its end then is. Refuses a file of more than `limit` bytes.
  std::string_view read_all(Buffer& buffer, uint64_t limit, const Executor& threads = {}) const;

 private:
  size_t read_together(size_t offset, std::span<char> into, const Executor& threads) const;

  std::string path_;
  Handle handle_;
};

// Refuses a file of more than `kLargestFile` bytes.
std::string read_file(const std::string& path);
// Replaces a file in one step, also behind a link, and keeps its mode. Refuses a read-only one.
// Standard output, devices and pipes are written in place.
void write_file(const std::string& path, std::string_view content);
void write_file(const std::string& path, std::span<const uint32_t> words);
void flush_standard_output();

}  // namespace spvet::platform
