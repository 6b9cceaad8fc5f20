#include "library/core/id_names.h"

#include <algorithm>
#include <charconv>
#include <functional>
#include <tuple>

#include "engine/base/sort.h"
#include "engine/diagnostics/id_spelling.h"

namespace spvet::api {
namespace {

uint64_t key_of_member(uint32_t structure, uint32_t index) {
  return uint64_t{index} << 32 | structure;
}

}  // namespace

IdNames::IdNames(const Module& module, Arena& arena)
    : names_(arena), name_of_id_(arena), member_names_(arena), name_of_member_(arena) {
  for (uint32_t row = 1; row < module.insts.rows; ++row) {
    const Inst inst = module.inst(InstIndex{row});
    if (inst.is(Op::Name)) add(inst, arena);
    if (!inst.is(Op::MemberName)) continue;
    member_names_.push(inst.string(3));
    uint32_t& known = name_of_member_[key_of_member(inst.word(1), inst.word(2))];
    if (known == 0) known = member_names_.size();
  }
  tell_apart();
}

// An id's first name counts. One that reads like another id's number is left out.
void IdNames::add(Inst inst, Arena& arena) {
  const std::string_view given = inst.string(2);
  if (given.size() > kLongestIdName || name_of_id_.find(inst.word(1)) != 0 ||
      (!given.empty() && given.find_first_not_of("0123456789") == std::string_view::npos)) {
    return;
  }
  const std::span<char> text = arena.filled<char>(std::max<size_t>(given.size(), 1), '_');
  std::ranges::replace_copy_if(given, text.begin(), std::not_fn(is_name_character), '_');
  names_.push({{text.data(), text.size()}, names_.size(), inst.word(1)});
  name_of_id_[inst.word(1)] = names_.size();
}

void IdNames::tell_apart() {
  heap_sort(names_.span(), [](const Name& a, const Name& b) {
    return std::tie(a.text, a.order) < std::tie(b.text, b.order);
  });
  for (uint32_t row = 0; row < names_.size(); ++row) {
    Name& name = names_[row];
    name_of_id_[name.id] = row + 1;
    if (row == 0 || names_[row - 1].text != name.text) continue;
    name.suffix = names_[row - 1].suffix;
    while (is_taken(name.text, name.suffix++)) {
    }
  }
}

bool IdNames::is_taken(std::string_view text, uint32_t suffix) const {
  char spelled[kLongestIdName + sizeof "_4294967295"];
  char* end = std::ranges::copy(text, spelled).out;
  *end++ = '_';
  const std::string_view wanted(spelled, std::to_chars(end, std::end(spelled), suffix).ptr);
  return std::ranges::binary_search(names_, wanted, {}, &Name::text);
}

void IdNames::write(uint32_t id, const TextWriter& out) const {
  const uint32_t row = name_of_id_.find(id);
  if (row == 0) {
    out << id;
    return;
  }
  const Name& name = names_[row - 1];
  out << name.text;
  if (name.suffix != 0) out << "_" << name.suffix - 1;
}

std::string_view IdNames::of_member(uint32_t structure, uint32_t index) const {
  const uint32_t row = name_of_member_.find(key_of_member(structure, index));
  return row == 0 ? std::string_view() : member_names_[row - 1];
}

}  // namespace spvet::api
