#include <cstring>

#include "engine/decode/steps.h"

namespace spvet::decoding {
namespace {

constexpr uint32_t kNewestVersion = 6;
constexpr uint32_t kVersionOneMask = 0xFFFF00FF;
constexpr uint32_t kVersionOne = 0x00010000;
constexpr size_t kLargestModule = 0xFFFFFFFF;

// Copies only what is big-endian or unaligned.
std::span<const uint32_t> host_words(std::span<const std::byte> bytes, bool swapped, Arena& arena) {
  const size_t count = bytes.size() / sizeof(uint32_t);
  if (!swapped && reinterpret_cast<uintptr_t>(bytes.data()) % alignof(uint32_t) == 0) {
    return {reinterpret_cast<const uint32_t*>(bytes.data()), count};
  }
  const std::span<uint32_t> words = arena.uninitialized<uint32_t>(count);
  std::memcpy(words.data(), bytes.data(), words.size_bytes());
  if (swapped) {
    for (uint32_t& word : words) word = swap_bytes(word);
  }
  return words;
}

// Null if the size is fine.
const char* size_fault(size_t bytes) {
  if (bytes == 0) return "it is empty";
  if (bytes < kHeaderWords * sizeof(uint32_t)) return "it looks truncated, as a header takes 20";
  if (bytes % sizeof(uint32_t) != 0) return "it looks truncated or padded, as words take 4 each";
  return bytes > kLargestModule ? "a module must be under 4 GiB" : nullptr;
}

}  // namespace

bool read_header(std::span<const std::byte> bytes, const Options& options, Module& module,
                 Reporter& reporter) {
  uint32_t magic = kMagicNumber;
  if (bytes.size() >= sizeof magic) std::memcpy(&magic, bytes.data(), sizeof magic);
  if (magic != kMagicNumber && swap_bytes(magic) != kMagicNumber) {
    return reporter.report(rule::magic_number, kWholeModule, Hex{magic});
  }
  if (const char* fault = size_fault(bytes.size())) {
    return reporter.report(rule::module_size, kWholeModule, bytes.size(), fault);
  }

  const bool is_swapped = magic != kMagicNumber;
  if (is_swapped && options.target.is_vulkan()) reporter.report(rule::byte_order, kWholeModule);
  module.words = host_words(bytes, is_swapped, module.arena);
  const uint32_t version_word = module.words[1];
  module.version = version_word >> 8 & 0xFF;
  module.bound = module.words[3];
  if ((version_word & kVersionOneMask) != kVersionOne || module.version > kNewestVersion) {
    return reporter.report(rule::unknown_version, kWholeModule, Hex{version_word});
  }
  if (module.version > options.target.spirv_version) {
    reporter.report(rule::version_too_new, kWholeModule, module.version, options.target.name,
                    options.target.spirv_version);
  }
  if (module.bound > options.limits.id_bound) {
    reporter.report(rule::id_bound_limit, kWholeModule, module.bound, options.limits.id_bound);
  }
  return true;
}

}  // namespace spvet::decoding
