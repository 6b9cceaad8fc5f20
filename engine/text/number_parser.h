// Reads literal numbers.
#pragma once

#include <cstdint>
#include <string_view>

#include "engine/text/number_type.h"

namespace spvet::text {

enum class NumberFault : uint8_t { none, malformed, out_of_range };

struct ParsedNumber {
  NumberFault fault = NumberFault::none;
  uint64_t bits = 0;  // a signed integer is sign-extended

  bool ok() const { return fault == NumberFault::none; }
};

// The type must have literals.
ParsedNumber parse_number(std::string_view text, NumberType type);

}  // namespace spvet::text
