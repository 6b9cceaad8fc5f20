#include "engine/text/instruction_list.h"

#include <algorithm>

#include "engine/text/id_facts.h"

namespace spvet::text {

std::vector<Instruction> list_instructions(std::span<const uint32_t> body) {
  std::vector<Instruction> instructions;
  IdFacts facts;
  while (!body.empty()) {
    const auto words = body.first(std::clamp<size_t>(body[0] >> 16, 1, body.size()));
    instructions.push_back({words, facts.literal_type(words), facts.set(words)});
    if (!instructions.back().is_whole()) break;
    facts.record(words);
    body = body.subspan(words.size());
  }
  return instructions;
}

}  // namespace spvet::text
