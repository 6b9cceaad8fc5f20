#include "tools/cli/printable.h"

#include <bit>
#include <cstdint>

namespace spvet::cli {
namespace {

struct Range {
  uint32_t first;
  uint32_t last;
};

// Controls, line separators and marks that reorder text, surrogates, and what is no character.
constexpr Range kUnsafe[] = {
    {0, 0x1F},        {0x7F, 0x9F},     {0x2028, 0x202E},      {0x2066, 0x2069},
    {0xD800, 0xDFFF}, {0xFFFE, 0xFFFF}, {0x110000, UINT32_MAX}};
constexpr uint32_t kLowestOfLength[] = {0, 0, 0x80, 0x800, 0x10000};

struct Character {
  uint32_t code = 0;
  size_t length = 1;
};

// A malformed byte reads as a NUL.
Character first_character(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text[0]);
  const auto length = static_cast<size_t>(std::countl_one(lead));
  if (length == 0) return {lead};
  if (length == 1 || length > 4 || length > text.size()) return {};
  uint32_t code = lead & (0x7FU >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80) return {};
    code = code << 6 | (next & 0x3F);
  }
  return code < kLowestOfLength[length] ? Character{} : Character{code, length};
}

bool is_safe(uint32_t code) {
  if (code >= ' ' && code <= '~') return true;
  for (const Range& range : kUnsafe) {
    if (code >= range.first && code <= range.last) return false;
  }
  return true;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const Character character = first_character(text);
    safe += is_safe(character.code) ? text.substr(0, character.length) : "?";
    text.remove_prefix(character.length);
  }
  return safe;
}

}  // namespace spvet::cli
