#include "engine/grammar/grammar.h"

#include <algorithm>

#include "engine/base/word_hash.h"

namespace spvet::grammar {
namespace {

constexpr uint32_t kHashBits = 12;

std::string_view text_of(Slice name) { return {tables::kShortText + name.first, name.count}; }
std::string_view text_of(const Spelling& spelling) {
  return tables::kSpellingText + spelling.name_offset;
}

}  // namespace

const Entry* Table::search(uint32_t value) const {
  uint32_t slot = mix(entry_slice.first, value) * kGoldenRatio >> (32 - kHashBits);
  for (; tables::kHashedRows[slot] != 0; slot = (slot + 1) % (1U << kHashBits)) {
    const uint32_t row = tables::kHashedRows[slot] - 1U;
    if (row - entry_slice.first < entry_slice.count && tables::kEntries[row].value == value) {
      return &tables::kEntries[row];
    }
  }
  return nullptr;
}

const Entry* Table::find(std::string_view name_or_alias) const {
  const std::span<const Spelling> rows = spelling_slice.of(tables::kSpellings);
  const auto found = std::partition_point(rows.begin(), rows.end(), [=](const Spelling& spelling) {
    return text_of(spelling) < name_or_alias;
  });
  if (found == rows.end() || text_of(*found) != name_or_alias) return nullptr;
  return &tables::kEntries[found->entry];
}

bool find_extension(std::string_view name, Extension& found) {
  const Slice* first = tables::kExtensionNames;
  const Slice* last = first + kExtensionCount;
  // The names are sorted by length first, which settles most comparisons.
  const Slice* match = std::partition_point(first, last, [=](Slice known) {
    return known.count != name.size() ? known.count < name.size() : text_of(known) < name;
  });
  if (match == last || text_of(*match) != name) return false;
  found = static_cast<Extension>(match - first);
  return true;
}

InstructionSet find_set(std::string_view import_name) {
  for (uint32_t row = raw(InstructionSet::Core) + 1; row < raw(InstructionSet::Unknown); ++row) {
    const std::string_view name = text_of(tables::kSets[row].name_slice);
    if (name.ends_with('.') ? import_name.starts_with(name) : import_name == name) {
      return static_cast<InstructionSet>(row);
    }
  }
  return InstructionSet::Unknown;
}

}  // namespace spvet::grammar
