#include "engine/diagnostics/text_writer.h"

#include <charconv>

#include "engine/diagnostics/log_commands.h"

namespace spvet {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

}  // namespace

const TextWriter& TextWriter::operator<<(std::string_view text) const {
  sink_.write(sink_.user, text);
  return *this;
}

const TextWriter& TextWriter::operator<<(uint64_t number) const {
  char digits[20];
  return *this << std::string_view(digits, std::to_chars(digits, std::end(digits), number).ptr);
}

const TextWriter& TextWriter::operator<<(Id id) const {
  *this << "%";
  if (sink_.write_id == nullptr) return *this << raw(id);
  sink_.write_id(sink_.user, raw(id));
  return *this;
}

const TextWriter& TextWriter::operator<<(Hex number) const {
  *this << "0x";
  for (int shift = 28; shift >= 0; shift -= 4) {
    *this << std::string_view(&kHexDigits[number.value >> shift & 0xF], 1);
  }
  return *this;
}

const TextWriter& TextWriter::operator<<(Op opcode) const {
  const grammar::Entry* entry = grammar::find(opcode);
  return entry != nullptr ? *this << entry->name() : *this << "opcode " << raw(opcode);
}

void TextWriter::grouped(int64_t number) const {
  char digits[20];
  const std::string_view text(digits, std::to_chars(digits, std::end(digits), number).ptr);
  for (size_t place = 0; place < text.size(); ++place) {
    const bool starts_group = place > (number < 0 ? 1U : 0U) && (text.size() - place) % 3 == 0;
    *this << (starts_group ? "," : "") << std::string_view(&text[place], 1);
  }
}

void TextWriter::quoted(std::string_view untrusted) const {
  *this << "\"";
  for (size_t position = 0; position < untrusted.size() && position < kLongestQuote; ++position) {
    const auto byte = static_cast<unsigned char>(untrusted[position]);
    if (byte >= ' ' && byte <= '~' && !completes_log_command(untrusted, position)) {
      *this << std::string_view(&untrusted[position], 1);
    } else {
      const char escape[] = {'\\', 'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
      *this << std::string_view(escape, sizeof escape);
    }
  }
  *this << (untrusted.size() > kLongestQuote ? "...\"" : "\"");
}

void TextWriter::enumerant(OperandKind kind, uint32_t value) const {
  const grammar::Table& table = grammar::table(kind);
  const bool is_mask = table.category == grammar::Category::bit_enum;
  do {
    const uint32_t part = is_mask ? value & -value : value;
    if (const grammar::Entry* entry = table.find(part)) {
      *this << entry->name();
    } else {
      *this << part;
    }
    value ^= part;
    if (value != 0) *this << "|";
  } while (value != 0);
}

void TextWriter::separator(size_t position, size_t count) const {
  if (position != 0) *this << (position + 1 == count ? " or " : ", ");
}

}  // namespace spvet
