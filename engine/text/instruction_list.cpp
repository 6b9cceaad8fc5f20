#include "engine/text/instruction_list.h"

#include <algorithm>
#include <set>

#include "engine/text/id_facts.h"

namespace spvet::text {

std::vector<Instruction> list_instructions(std::span<const uint32_t> body) {
  std::vector<Instruction> instructions;
  std::set<uint32_t> selectors;
  while (!body.empty()) {
    const auto words = body.first(std::clamp<size_t>(body[0] >> 16, 1, body.size()));
    instructions.push_back({words});
    if (opcode_of(words) == Op::Switch && words.size() > 1) selectors.insert(words[1]);
    if (!instructions.back().is_whole()) break;
    body = body.subspan(words.size());
  }
  IdFacts facts;
  for (Instruction& instruction : instructions) {
    const std::span<const uint32_t> words = instruction.words;
    instruction = {words, facts.literal_type(words), facts.set(words)};
    // A value's type matters only to a switch on it.
    const bool is_value = (grammar::shape(opcode_of(words)).traits & grammar::kHasResultType) != 0;
    if (!is_value || (words.size() > 2 && selectors.contains(words[2]))) facts.record(words);
  }
  return instructions;
}

}  // namespace spvet::text
