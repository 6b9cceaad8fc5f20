// Reads Fossilize archives one entry at a time. Unpacking is apart, so that any thread can do it.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "tools/input/fossilize_device.h"

namespace spvet::input {

// The most that an entry may take, stored or inflated.
inline constexpr uint32_t kLargestEntry = 256U << 20;
inline constexpr size_t kArchiveHeaderBytes = 16;

// From a time's size to VK_MAX_SHADER_MODULE_IDENTIFIER_SIZE_EXT, which no JSON entry fits.
constexpr bool has_bare_size(size_t payload_bytes) {
  return payload_bytes >= 8 && payload_bytes <= 32;
}

// Says what is wrong with an archive or an entry.
struct ArchiveError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct ArchiveSource {
  uint64_t size;
  // Returns the number of bytes read, which is short only at the end.
  std::function<size_t(uint64_t offset, std::span<char> into)> read;
};

// The bytes must outlive it.
ArchiveSource source_in_memory(std::string_view bytes);

struct ArchiveEntry {
  std::string name;  // its hash; if that is unreadable, its place
  std::string damage;
  std::string stored;
  bool is_deflated = false;
  uint32_t checksum = 0;
  uint32_t inflated_size = 0;
  uint64_t offset = 0;  // of its header, if it has a payload

  size_t payload_size() const { return is_deflated ? inflated_size : stored.size(); }
};

// The kinds of entry that pipelines are made of.
enum class EntryTag : uint8_t {
  set_layout = 2,
  pipeline_layout = 3,
  module = 4,
  graphics_pipeline = 6,
  compute_pipeline = 7,
  ray_tracing_pipeline = 9,
};

struct EntryPlace {
  uint64_t hash = 0;
  uint64_t offset = 0;   // of its header
  uint32_t archive = 0;  // its number in an ArchiveIndex
  EntryTag tag{};

  bool is_pipeline() const { return tag > EntryTag::module; }
};

bool is_archive(std::string_view first_bytes);
ArchiveEntry entry_at(const ArchiveSource& source, uint64_t offset);

class ArchiveReader {
 public:
  // Throws ArchiveError for an unknown version. `places` may be null; it is filled with those of
  // all entries that have an EntryTag, in the archive's order and with any repeats.
  explicit ArchiveReader(ArchiveSource source, std::vector<EntryPlace>* places = nullptr);

  // The newest Vulkan version among the applications that it records, and the features of any.
  RecordedDevice device() const { return device_.value_or(RecordedDevice()); }

  uint64_t offset() const { return offset_; }

  // The next shader module or damaged entry. A side database has only the latter.
  std::optional<ArchiveEntry> next();

 private:
  void add_application(const ArchiveEntry& entry);
  void note_entry(const EntryPlace& place, uint32_t size, std::vector<EntryPlace>* places);
  uint64_t find_header(uint64_t from) const;
  std::optional<ArchiveEntry> next_with_tag(uint32_t tag,
                                            std::vector<EntryPlace>* places = nullptr);

  ArchiveSource source_;
  uint64_t offset_ = kArchiveHeaderBytes;
  std::set<uint64_t> seen_;
  std::deque<ArchiveEntry> damaged_applications_;
  std::optional<RecordedDevice> device_;
  // Under the modules' tag, it has only times of last use or a driver's identifiers.
  bool is_side_database_ = true;
  bool has_only_bare_values_ = true;  // under every EntryTag
};

// Whether it is undamaged, and its payload has a bare size.
bool is_bare_value(const ArchiveEntry& entry);

// All throw ArchiveError.
std::string payload_of(const ArchiveEntry& entry);
std::string decode_base64(std::string_view text, const char* what);
std::string unpack_module(const ArchiveEntry& entry);
RecordedDevice unpack_application(const ArchiveEntry& entry);

}  // namespace spvet::input
