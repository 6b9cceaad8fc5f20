#include "tools/cli/printable.h"

#include <algorithm>
#include <bit>
#include <cstdint>

#include "engine/diagnostics/log_commands.h"
#include "library/platform/files.h"

namespace spvet::cli {
namespace {

struct Range {
  uint32_t first;
  uint32_t last;
};

// Unicode's controls (Cc), format characters (Cf), line and paragraph separators, what it lets a
// display ignore (Default_Ignorable_Code_Point), surrogates, and what XML takes for no character.
constexpr Range kUnsafe[] = {
    {0, 0x1F},          {0x7F, 0x9F},          {0xAD, 0xAD},       {0x34F, 0x34F},
    {0x600, 0x605},     {0x61C, 0x61C},        {0x6DD, 0x6DD},     {0x70F, 0x70F},
    {0x890, 0x891},     {0x8E2, 0x8E2},        {0x115F, 0x1160},   {0x17B4, 0x17B5},
    {0x180B, 0x180F},   {0x200B, 0x200F},      {0x2028, 0x202E},   {0x2060, 0x206F},
    {0x3164, 0x3164},   {0xD800, 0xDFFF},      {0xFE00, 0xFE0F},   {0xFEFF, 0xFEFF},
    {0xFFA0, 0xFFA0},   {0xFFF0, 0xFFFB},      {0xFFFE, 0xFFFF},   {0x110BD, 0x110BD},
    {0x110CD, 0x110CD}, {0x13430, 0x1343F},    {0x1BCA0, 0x1BCA3}, {0x1D173, 0x1D17A},
    {0xE0000, 0xE0FFF}, {0x110000, UINT32_MAX}};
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
  for (size_t at = 0; at < text.size();) {
    const Character character = first_character(text.substr(at));
    const bool is_kept = is_safe(character.code) && !completes_log_command(text, at);
    safe += is_kept ? text.substr(at, character.length) : "?";
    at += character.length;
  }
  return safe;
}

std::string printable_lines(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const size_t end = std::min(text.size(), text.find_first_of("\t\n"));
    const std::string_view separator = text.substr(end, 1);
    std::string_view piece = text.substr(0, end);
    if (separator == "\n" && piece.ends_with('\r')) piece.remove_suffix(1);
    safe.append(printable(piece)).append(separator);
    text.remove_prefix(end + separator.size());
  }
  return safe;
}

// One colon is enough, since another follows the path.
std::string leading_path(std::string_view path) {
  if (path == platform::kStandardStream) return "<stdin>";
  const std::string safe = printable(path);
  const auto first = std::find_if_not(safe.begin(), safe.end(), may_be_blank);
  return first != safe.end() && *first == ':' ? "./" + safe : safe;
}

}  // namespace spvet::cli
