#include "passes/framework/summary/builder.h"

#include <algorithm>
#include <cstring>

#include "engine/base/sort.h"

namespace spvet::pipeline {
namespace {

constexpr uint64_t kBytesForAnyModule = 4 << 20;
constexpr uint64_t kBytesPerModuleByte = 8;

uint32_t words_for(size_t bytes) {
  return static_cast<uint32_t>((bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t));
}

}  // namespace

TypePart part_of(const Type& type) {
  if (!type.is_scalar()) return {.opcode = type.opcode, .count = type.count};
  return {type.opcode, type.scalar, static_cast<uint8_t>(type.width), raw(type.encoding)};
}

SummaryBuilder::SummaryBuilder(Checker& its_checker)
    : checker(its_checker),
      module(checker.module),
      tables_(checker.kept, checker.kept, checker.kept, checker.kept, checker.kept, checker.kept,
              checker.kept, checker.kept, checker.kept),
      namings_(checker.kept, module.section(Section::names).size()),
      types_{checker.kept.zeroed<Run<TypePart>>(module.types.cells.size())},
      unwritten_(checker.kept),
      most_bytes_(std::min<uint64_t>(
          kBytesForAnyModule + kBytesPerModuleByte * module.words.size_bytes(), INT32_MAX)) {
  for (const InstIndex index : module.section(Section::names)) {
    const Inst inst = module.real_inst(index);
    if (inst.is(Op::Name)) namings_.push({inst.id(1), Decorated::kNoMember, index});
    if (inst.is(Op::MemberName)) namings_.push({inst.id(1), inst.word(2), index});
  }
  heap_sort(namings_.span(), {},
            [](const Naming& one) { return std::tuple(one.id, one.member, one.inst); });
}

void SummaryBuilder::charge(uint64_t bytes) {
  charged_ += bytes;
  checker.spend(words_for(bytes));
}

InstIndex SummaryBuilder::cite(InstIndex inst) {
  if (inst != InstIndex::none) add(inst);
  return inst;
}

Name SummaryBuilder::add_text(std::string_view text) {
  Vec<char>& letters = table<char>();
  const uint32_t first = letters.size();
  charge(text.size());
  for (const char letter : text) letters.push(letter);
  return rows_since<char>(first);
}

Name SummaryBuilder::name_of(Id id, uint32_t member) {
  Naming* found =
      std::ranges::lower_bound(namings_, std::pair(id, member), {},
                               [](const Naming& one) { return std::pair(one.id, one.member); });
  if (found == namings_.end() || found->id != id || found->member != member) return {};
  if (found->name.count == 0)
    found->name = add_text(module.inst(found->inst).string(member == Decorated::kNoMember ? 2 : 3));
  return found->name;
}

Run<TypePart> SummaryBuilder::parts_of(const Type& type) {
  Run<TypePart>& run = types_[module.index_of(type)];
  if (run.count != 0) return run;
  const uint32_t first = table<TypePart>().size();
  unwritten_.truncate(0);
  for (unwritten_.push(&type); !unwritten_.empty() && !is_too_large();) {
    const Type& next = *unwritten_.pop();
    add(part_of(next));
    if (next.is(Op::TypeVector, Op::TypeMatrix) || next.is_array())
      unwritten_.push(&next.element());
    for (uint32_t index = next.is_struct() ? next.count : 0; index != 0; --index)
      unwritten_.push(&module.member(next, index - 1));
  }
  return run = rows_since<TypePart>(first);
}

const MemorySize& SummaryBuilder::size_of(const Type& type) {
  if (sizes_.cells.empty()) sizes_ = find_memory_sizes(module, checker.kept);
  return sizes_[module.index_of(type)];
}

Summary SummaryBuilder::finish() {
  Vec<InstIndex>& cited = table<InstIndex>();
  heap_sort(cited.span());
  cited.truncate(static_cast<size_t>(std::unique(cited.begin(), cited.end()) - cited.begin()));

  Summary::Header header{.is_too_large = one_if(is_too_large())};
  std::span<const std::byte> contents[std::size(header.tables)];
  const auto list = [&]<class Row>(const Vec<Row>& rows) {
    constexpr uint32_t kTable = Summary::table_of<Row>();
    contents[kTable] = std::as_bytes(rows.span());
  };
  if (!is_too_large()) std::apply([&](const auto&... all) { (list(all), ...); }, tables_);
  uint32_t end = words_for(sizeof header);
  for (size_t index = 0; index < std::size(contents); ++index) {
    header.tables[index] = {end, words_for(contents[index].size())};
    end += header.tables[index].count;
  }
  const std::span<uint32_t> words = checker.kept.zeroed<uint32_t>(end);
  std::memcpy(words.data(), &header, sizeof header);
  for (size_t index = 0; index < std::size(contents); ++index) {
    std::ranges::copy(contents[index],
                      reinterpret_cast<std::byte*>(words.data() + header.tables[index].first));
  }
  return Summary(words);
}

}  // namespace spvet::pipeline
