#include "engine/diagnostics/debug_reader.h"

#include <algorithm>

namespace spvet {
namespace {

template <class Visit>
void split_instructions(std::span<const uint32_t> words, Visit visit) {
  InstIndex index = InstIndex::none;
  for (size_t at = kHeaderWords; at < words.size();) {
    const Inst inst = Inst::at(&words[at], index = next(index));
    if (inst.size == 0 || inst.size > words.size() - at || grammar::find(inst.opcode) == nullptr)
      return;
    visit(inst);
    at += inst.size;
  }
}

size_t count_if_any_string(std::span<const uint32_t> words) {
  size_t count = 0;
  bool has_string = false;
  split_instructions(words, [&](Inst inst) {
    ++count;
    has_string |= inst.is(Op::String);
  });
  return has_string ? count : 0;
}

}  // namespace

DebugReader::DebugReader(std::span<const uint32_t> words, Arena& arena)
    : insts_(arena), definitions_(arena), sets_(arena) {
  const size_t count = count_if_any_string(words);
  if (count == 0) return;
  insts_ = Vec<Inst>(arena, count);
  split_instructions(words, [&](Inst inst) {
    insts_.push(inst);
    const uint32_t result_word = grammar::shape(inst.opcode).result_word;
    if (result_word == 0 || def(inst.word(result_word)).exists()) return;
    definitions_[inst.word(result_word)] = raw(inst.index);
    if (inst.is(Op::ExtInstImport))
      sets_[inst.word(1)] = raw(grammar::find_set(inst.string(2))) + 1;
  });
}

Inst DebugReader::def(uint32_t id) const {
  const uint32_t number = definitions_.find(id);
  return number == 0 ? Inst{} : insts_[number - 1];
}

std::string_view DebugReader::string(uint32_t id, size_t most_bytes) const {
  const Inst inst = def(id);
  if (!inst.is(Op::String)) return {};
  const std::span<const uint32_t> words = inst.words(2);
  return literal_string(words.first(std::min(words.size(), most_bytes / sizeof(uint32_t))));
}

bool DebugReader::is(Inst inst, Debug kind) const {
  return inst.as<Debug>(4) == kind &&
         is_one_of(set_of(inst), InstructionSet::ShaderDebugInfo, InstructionSet::OpenClDebugInfo);
}

uint32_t DebugReader::number(Inst inst, uint32_t word) const {
  if (set_of(inst) != InstructionSet::ShaderDebugInfo) return inst.word(word);
  const Inst constant = def(inst.word(word));
  return constant.is(Op::Constant) ? constant.word(3) : 0;
}

InstructionSet DebugReader::set_of(Inst inst) const {
  const uint32_t found =
      inst.is(Op::ExtInst, Op::ExtInstWithForwardRefsKHR) ? sets_.find(inst.word(3)) : 0;
  return found == 0 ? InstructionSet::Unknown : static_cast<InstructionSet>(found - 1);
}

}  // namespace spvet
