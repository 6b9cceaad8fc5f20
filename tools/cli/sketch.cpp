#include "tools/cli/sketch.h"

#include <map>

#include "engine/grammar/grammar.h"
#include "engine/grammar/operand_reader.h"
#include "engine/text/id_facts.h"
#include "engine/text/instruction_list.h"

namespace spvet::cli {
namespace {

void add_edges(const text::Instruction& instruction, std::vector<Edge>& edges) {
  const std::span<const uint32_t> words = instruction.words;
  const Op opcode = text::opcode_of(words);
  if (opcode == Op::Branch) edges.push_back({words[1]});
  if (opcode == Op::BranchConditional)
    edges.insert(edges.end(), {{words[2], "true"}, {words[3], "false"}});
  if (is_one_of(opcode, Op::SelectionMerge, Op::LoopMerge))
    edges.push_back({words[1], "merge", Edge::Kind::merge});
  if (opcode == Op::LoopMerge) edges.push_back({words[2], "continue", Edge::Kind::continue_target});
  if (opcode != Op::Switch) return;
  edges.push_back({words[2], "default"});
  const size_t width = instruction.literal_type.word_count() == 2 ? 2 : 1;
  const bool is_signed = instruction.literal_type.kind == text::NumberType::Kind::signed_integer;
  for (size_t at = 3; at + width < words.size(); at += width + 1) {
    const int64_t extension = is_signed ? static_cast<int32_t>(words[at]) >> 31 : 0;
    const uint64_t value = words[at] | static_cast<uint64_t>(width == 2 ? words[at + 1] : extension)
                                           << 32;
    edges.push_back({words[at + width], is_signed ? std::to_string(static_cast<int64_t>(value))
                                                  : std::to_string(value)});
  }
}

}  // namespace

std::vector<SketchedFunction> sketch_functions(std::span<const uint32_t> module) {
  std::vector<SketchedFunction> functions;
  std::map<uint32_t, std::set<std::string>> names;
  bool in_block = false;
  uint32_t number = 0;
  for (const text::Instruction& instruction :
       text::list_instructions(module.subspan(kHeaderWords))) {
    const std::span<const uint32_t> words = instruction.words;
    const Op opcode = text::opcode_of(words);
    if (!instruction.is_whole() || words.size() <= grammar::shape(opcode).too_few_words) break;
    ++number;
    if (is_one_of(opcode, Op::Name, Op::EntryPoint)) {
      const size_t id_word = opcode == Op::Name ? 1 : 2;
      const std::string name(literal_string(words.subspan(id_word + 1)));
      // glslang follows a function's name with its parameter types.
      names[words[id_word]].insert({name, name.substr(0, name.find('('))});
    }
    if (opcode == Op::Function) functions.push_back({words[2]});
    if (is_one_of(opcode, Op::Function, Op::FunctionEnd)) in_block = false;
    if (opcode == Op::Label && !functions.empty()) {
      functions.back().blocks.push_back({words[1], number});
      in_block = true;
    }
    if (!in_block) continue;
    functions.back().blocks.back().last = number;
    add_edges(instruction, functions.back().blocks.back().edges);
  }
  std::erase_if(functions,
                [](const SketchedFunction& function) { return function.blocks.empty(); });
  for (SketchedFunction& function : functions) function.names = std::move(names[function.id]);
  return functions;
}

}  // namespace spvet::cli
