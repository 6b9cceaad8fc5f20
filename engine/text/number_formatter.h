// Writes literal numbers so that they read back to the same value.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "engine/text/number_type.h"

namespace spvet::text {

// The type must have literals, and `words` must be its one or two words.
std::string format_number(std::span<const uint32_t> words, NumberType type);

// Such as "0x0004003d".
std::string format_hex_word(uint32_t word);

}  // namespace spvet::text
