// A module's words at any byte offset, in its own byte order.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

#include "engine/base/compiler.h"
#include "engine/grammar/grammar.h"

namespace spvet::input {

inline constexpr size_t kWord = sizeof(uint32_t);
inline constexpr size_t kHeaderBytes = kHeaderWords * kWord;

// Past the end, they read as 0.
class ModuleBytes {
 public:
  explicit ModuleBytes(std::string_view all) : all_(all), swapped_(load(0) != kMagicNumber) {}

  std::string_view all() const { return all_; }
  uint32_t word(size_t at) const { return swapped_ ? swap_bytes(load(at)) : load(at); }
  Op opcode(size_t at) const { return static_cast<Op>(word(at) & 0xFFFF); }
  size_t length(size_t at) const { return (word(at) >> 16) * kWord; }

  bool starts_instruction(size_t at) const {
    return grammar::find(opcode(at)) != nullptr &&
           length(at) / kWord > grammar::shape(opcode(at)).too_few_words;
  }
  bool starts_module(size_t at) const {
    return load(at) == kMagicNumber || swap_bytes(load(at)) == kMagicNumber;
  }

  // Where the run of whole instructions ends.
  size_t framed_end() const {
    size_t at = kHeaderBytes;
    while (starts_instruction(at) && !starts_module(at) && at + length(at) <= all_.size())
      at += length(at);
    return at;
  }

 private:
  uint32_t load(size_t at) const {
    uint32_t value = 0;
    if (at + kWord <= all_.size()) std::memcpy(&value, all_.data() + at, kWord);
    return value;
  }

  std::string_view all_;
  bool swapped_;
};

}  // namespace spvet::input
