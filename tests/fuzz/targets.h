// What is fuzzed. docs/limits.md says how to run it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <random>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace spvet::fuzz {

using Words = std::vector<uint32_t>;
using Random = std::minstd_rand;

struct FuzzTarget {
  std::string_view name;
  // Takes any bytes, and throws std::logic_error if a promise is broken.
  void (*run)(std::string_view input);
  std::vector<std::string> (*seeds)();
  bool takes_modules = false;
};

extern const FuzzTarget kValidator;
extern const FuzzTarget kDisassembler;
extern const FuzzTarget kAssembler;
extern const FuzzTarget kText;
extern const FuzzTarget kFossilize;
extern const FuzzTarget kArchivePipelines;
extern const FuzzTarget kCache;
extern const FuzzTarget kSummary;
extern const FuzzTarget kProfile;
extern const FuzzTarget kPipelineLines;

inline constexpr const FuzzTarget* kTargets[] = {
    &kValidator,        &kDisassembler, &kAssembler, &kText,    &kFossilize,
    &kArchivePipelines, &kCache,        &kSummary,   &kProfile, &kPipelineLines};

inline void require(bool is_kept, const char* promise) {
  if (!is_kept) throw std::logic_error(promise);
}

inline bool is_printable(const std::string& text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
}

// Stores and imports a summary, and checks pipelines of its entry points.
void use_summary(std::span<const uint32_t> words);

// Drops a partial word.
inline Words words_of(std::string_view bytes) {
  Words words(bytes.size() / sizeof(uint32_t));
  bytes.copy(reinterpret_cast<char*>(words.data()), words.size() * sizeof(uint32_t));
  return words;
}

inline std::string bytes_of(std::span<const uint32_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

// Both keep the framing whole and the bound above every new id. A module needs a header.
Words mutated(const Words& module, Random& random);
Words spliced(const Words& module, const Words& donor, Random& random);

}  // namespace spvet::fuzz
