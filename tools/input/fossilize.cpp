// The framing of an archive: where its entries are, and how to go on past a broken one.
#include "tools/input/fossilize.h"

#include <algorithm>
#include <charconv>
#include <vector>

namespace spvet::input {
namespace {

constexpr std::string_view kMagic{"\x81\x46OSSILIZEDB\0\0\0", 15};
constexpr size_t kTagDigits = 24;
constexpr size_t kHashDigits = 16;
constexpr size_t kKeyDigits = kTagDigits + kHashDigits;
constexpr size_t kEntryHeaderBytes = kKeyDigits + 16;
constexpr uint32_t kApplicationTag = 0;
constexpr uint32_t kModuleTag = static_cast<uint32_t>(EntryTag::module);
constexpr uint32_t kOtherTag = ~0U;
constexpr uint32_t kStored = 1;
constexpr uint32_t kDeflated = 2;
// A search starts small, so that many short ones stay cheap.
constexpr size_t kFirstSearchBytes = 256;
constexpr size_t kLongestSearchBytes = 65536;

uint32_t little_endian(const char* bytes) {
  uint32_t value = 0;
  for (int byte = 3; byte >= 0; --byte)
    value = value << 8 | static_cast<unsigned char>(bytes[byte]);
  return value;
}

bool is_hex_digit(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}

bool has_key(const char* header) { return std::all_of(header, header + kKeyDigits, is_hex_digit); }
uint32_t format_of(const char* header) { return little_endian(header + kKeyDigits + 4); }
bool is_known(uint32_t format) { return format == kStored || format == kDeflated; }

struct EntryHeader {
  std::string name;
  uint64_t hash = 0;
  uint32_t tag = kOtherTag;
  uint32_t stored_size;
  uint32_t format;
  uint32_t checksum;
  uint32_t inflated_size;

  uint32_t payload_size() const { return format == kDeflated ? inflated_size : stored_size; }
};

std::optional<EntryHeader> header_at(const ArchiveSource& source, uint64_t offset) {
  char bytes[kEntryHeaderBytes];
  if (source.read(offset, bytes) != sizeof bytes || !has_key(bytes)) return {};
  const char* fields = bytes + kKeyDigits;
  EntryHeader header{.name = {bytes + kTagDigits, kHashDigits},
                     .stored_size = little_endian(fields),
                     .format = format_of(bytes),
                     .checksum = little_endian(fields + 8),
                     .inflated_size = little_endian(fields + 12)};
  // Mesa's keys fill the tag's place too, and leave it as kOtherTag.
  std::from_chars(bytes, bytes + kTagDigits, header.tag, 16);
  std::from_chars(bytes + kTagDigits, fields, header.hash, 16);
  return header;
}

ArchiveEntry read_entry(const ArchiveSource& source, const EntryHeader& header, uint64_t offset) {
  ArchiveEntry entry{.name = header.name,
                     .is_deflated = header.format == kDeflated,
                     .checksum = header.checksum,
                     .inflated_size = header.inflated_size,
                     .offset = offset};
  const uint32_t size = std::max(header.stored_size, header.payload_size());
  if (!is_known(header.format)) {
    entry.damage = "its storage format is " + std::to_string(header.format) + "; expected 1 or 2";
  } else if (size > kLargestEntry) {
    entry.damage = "it is too large: it claims " + std::to_string(size) +
                   " bytes, and the limit is " + std::to_string(kLargestEntry >> 20) + " MiB";
  } else {
    entry.stored.resize(header.stored_size);
    if (source.read(offset + kEntryHeaderBytes, entry.stored) != entry.stored.size()) {
      entry.damage = "the archive shrank while it was read";
    }
  }
  return entry;
}

bool is_entry_tag(uint32_t tag) {
  using enum EntryTag;
  for (const EntryTag known : {set_layout, pipeline_layout, module, graphics_pipeline,
                               compute_pipeline, ray_tracing_pipeline}) {
    if (tag == static_cast<uint32_t>(known)) return true;
  }
  return false;
}

}  // namespace

ArchiveSource source_in_memory(std::string_view bytes) {
  return {bytes.size(), [bytes](uint64_t offset, std::span<char> into) {
            return offset < bytes.size() ? bytes.copy(into.data(), into.size(), offset) : 0;
          }};
}

bool is_archive(std::string_view first_bytes) { return first_bytes.starts_with(kMagic); }

ArchiveEntry entry_at(const ArchiveSource& source, uint64_t offset) {
  if (const std::optional<EntryHeader> header = header_at(source, offset))
    return read_entry(source, *header, offset);
  return {"byte-" + std::to_string(offset), "the archive changed while it was read"};
}

ArchiveReader::ArchiveReader(ArchiveSource source, std::vector<EntryPlace>* places)
    : source_(std::move(source)) {
  char version = 0;
  if (source_.read(kMagic.size(), {&version, 1}) == 1 && version != 5 && version != 6) {
    throw ArchiveError("the archive's format has version " + std::to_string(version & 0xFF) +
                       "; spvet reads 5 and 6");
  }
  // An application may be recorded after its modules.
  while (const std::optional<ArchiveEntry> entry = next_with_tag(kApplicationTag, places))
    add_application(*entry);
  if (places != nullptr) {
    std::erase_if(*places, [&](const EntryPlace& place) {
      return place.tag == EntryTag::module ? is_side_database_ : has_only_bare_values_;
    });
  }
  offset_ = kArchiveHeaderBytes;
  seen_.clear();
}

void ArchiveReader::add_application(const ArchiveEntry& entry) {
  try {
    const RecordedDevice added = unpack_application(entry);
    const RecordedDevice known = device_.value_or(added);
    device_ = {std::max(known.api_version, added.api_version), known.enabled | added.enabled,
               known.possible | added.possible};
  } catch (const ArchiveError& error) {
    if (!entry.damage.empty()) return;
    // Whether a bare value is damage is known only at the archive's end.
    damaged_applications_.push_back(is_bare_value(entry) ? entry
                                                         : ArchiveEntry{entry.name, error.what()});
  }
}

std::optional<ArchiveEntry> ArchiveReader::next() {
  for (;;) {
    std::optional<ArchiveEntry> entry;
    if (damaged_applications_.empty()) {
      entry = next_with_tag(kModuleTag);
    } else {
      entry = std::move(damaged_applications_.front());
      damaged_applications_.pop_front();
    }
    if (!entry || !is_side_database_ || !is_bare_value(*entry)) return entry;
  }
}

// The archive's size if there is none.
uint64_t ArchiveReader::find_header(uint64_t from) const {
  std::vector<char> window;
  for (size_t size = kFirstSearchBytes;; size = std::min(size * 2, kLongestSearchBytes)) {
    window.resize(size);
    const size_t count = source_.read(from, window);
    if (count < kEntryHeaderBytes) return source_.size;
    for (size_t at = 0; at + kEntryHeaderBytes <= count; ++at, ++from) {
      if (is_known(format_of(&window[at])) && has_key(&window[at])) return from;
    }
  }
}

void ArchiveReader::note_entry(const EntryPlace& place, uint32_t size,
                               std::vector<EntryPlace>* places) {
  if (place.tag == EntryTag::module) is_side_database_ &= has_bare_size(size);
  has_only_bare_values_ &= has_bare_size(size);
  if (places != nullptr) places->push_back(place);
}

std::optional<ArchiveEntry> ArchiveReader::next_with_tag(uint32_t tag,
                                                         std::vector<EntryPlace>* places) {
  while (offset_ + kEntryHeaderBytes <= source_.size) {
    const uint64_t start = offset_;
    const std::optional<EntryHeader> header = header_at(source_, start);
    if (!header) {
      offset_ = find_header(start + 1);
      return ArchiveEntry{
          "byte-" + std::to_string(start),
          "no entry starts there; " + std::to_string(offset_ - start) + " bytes were skipped"};
    }
    const uint64_t payload = start + kEntryHeaderBytes;
    offset_ = payload + header->stored_size;
    if (offset_ != source_.size && !header_at(source_, offset_)) {
      // A header inside the payload shows a wrong size. Without one, the fault comes later.
      if (const uint64_t inside = find_header(payload); inside < std::min(offset_, source_.size)) {
        offset_ = inside;
        return ArchiveEntry{header->name, "its stored size runs into the next entry"};
      }
      if (offset_ > source_.size) break;  // the recording was cut off, as is usual
    }
    if (header->stored_size == 0) continue;
    if (is_entry_tag(header->tag))
      note_entry({header->hash, start, 0, static_cast<EntryTag>(header->tag)},
                 header->payload_size(), places);
    if (header->tag == tag && seen_.insert(header->hash).second)
      return read_entry(source_, *header, start);
  }
  return {};
}

}  // namespace spvet::input
