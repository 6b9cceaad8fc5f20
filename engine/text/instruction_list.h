// Splits any words into instructions, as far as their word counts allow.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/grammar/grammar.h"
#include "engine/text/number_type.h"

namespace spvet::text {

struct Instruction {
  std::span<const uint32_t> words;  // never empty
  NumberType literal_type;
  InstructionSet set;

  // False if the word count is 0 or runs past the module's end. Only the last can be so.
  bool is_whole() const { return words[0] >> 16 == words.size(); }
};

// `body` is the words after the header, in host byte order.
std::vector<Instruction> list_instructions(std::span<const uint32_t> body);

}  // namespace spvet::text
