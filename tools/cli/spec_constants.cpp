#include "tools/cli/spec_constants.h"

#include <cstring>
#include <map>

#include "engine/base/compiler.h"
#include "engine/grammar/grammar.h"
#include "engine/grammar/operand_reader.h"
#include "tools/input/arrival.h"

namespace spvet::cli {
namespace {

using Words = std::span<const uint32_t>;

Op opcode_in(uint32_t first_word) { return static_cast<Op>(first_word & 0xFFFF); }

// The whole instructions before the first function, aligned and in the host's byte order.
std::vector<uint32_t> declarations_of(std::string_view module) {
  const size_t count = input::is_binary(module) ? module.size() / sizeof(uint32_t) : 0;
  if (count <= kHeaderWords) return {};
  const auto stored = [module](size_t index) {
    uint32_t word = 0;
    std::memcpy(&word, &module[index * sizeof word], sizeof word);
    return word;
  };
  const bool is_swapped = stored(0) != kMagicNumber;
  const auto word = [&](size_t index) {
    return is_swapped ? swap_bytes(stored(index)) : stored(index);
  };
  size_t end = kHeaderWords;
  while (end < count && opcode_in(word(end)) != Op::Function) {
    const size_t size = word(end) >> 16;
    if (size == 0 || size > count - end) break;
    end += size;
  }
  std::vector<uint32_t> words(end - kHeaderWords);
  for (size_t index = 0; index < words.size(); ++index) words[index] = word(kHeaderWords + index);
  return words;
}

template <class Visit>
void for_each_declaration(Words words, Visit visit) {
  for (; !words.empty(); words = words.subspan(words[0] >> 16)) {
    const Words inst = words.first(words[0] >> 16);
    if (inst.size() >= 3) visit(opcode_in(inst[0]), inst);
  }
}

// By the id that is decorated.
std::map<uint32_t, uint32_t> spec_ids_in(Words words) {
  std::map<uint32_t, uint32_t> spec_ids;
  for_each_declaration(words, [&](Op opcode, Words inst) {
    if (opcode == Op::Decorate && inst.size() > 3 && inst[2] == raw(Decoration::SpecId))
      spec_ids.emplace(inst[1], inst[3]);
  });
  if (spec_ids.empty()) return spec_ids;
  for_each_declaration(words, [&](Op opcode, Words inst) {
    const auto group = opcode == Op::GroupDecorate ? spec_ids.find(inst[1]) : spec_ids.end();
    if (group == spec_ids.end()) return;
    for (const uint32_t target : inst.subspan(2)) spec_ids.emplace(target, group->second);
  });
  return spec_ids;
}

}  // namespace

std::vector<SpecConstant> find_spec_constants(std::string_view module) {
  const std::vector<uint32_t> words = declarations_of(module);
  const std::map<uint32_t, uint32_t> spec_ids = spec_ids_in(words);
  if (spec_ids.empty()) return {};
  std::map<uint32_t, std::string> names;
  std::map<uint32_t, text::NumberType> types;
  std::vector<SpecConstant> constants;
  for_each_declaration(words, [&](Op opcode, Words inst) {
    if (opcode == Op::Name && spec_ids.contains(inst[1])) {
      names.emplace(inst[1], literal_string(inst.subspan(2)));
    } else if (is_one_of(opcode, Op::TypeInt, Op::TypeFloat)) {
      types.emplace(inst[1], text::declared_number_type(inst));
    } else if (is_one_of(opcode, Op::SpecConstant, Op::SpecConstantTrue, Op::SpecConstantFalse)) {
      const auto spec_id = spec_ids.find(inst[2]);
      if (spec_id == spec_ids.end()) return;
      const text::NumberType type =
          opcode == Op::SpecConstant ? types[inst[1]] : text::NumberType{};
      if (opcode == Op::SpecConstant && (type.width == 0 || !type.has_literals())) return;
      constants.push_back({spec_id->second, std::move(names[inst[2]]), type});
    }
  });
  return constants;
}

}  // namespace spvet::cli
