#include "engine/text/disassembler.h"

#include <algorithm>
#include <vector>

#include "engine/base/compiler.h"
#include "engine/text/friendly_names.h"
#include "engine/text/instruction_list.h"
#include "engine/text/instruction_printer.h"
#include "engine/text/listing.h"
#include "engine/text/number_formatter.h"

namespace spvet::text {
namespace {

using Words = std::span<const uint32_t>;

// Empty unless the module is in the other byte order.
std::vector<uint32_t> swap_if_foreign(Words words) {
  if (words.empty() || swap_bytes(words[0]) != kMagicNumber) return {};
  std::vector<uint32_t> swapped(words.begin(), words.end());
  for (uint32_t& word : swapped) word = swap_bytes(word);
  return swapped;
}

}  // namespace

struct Disassembler::State {
  State(Words input, IdStyle style, std::span<const IdName> given)
      : swapped(swap_if_foreign(input)),
        words(swapped.empty() ? input : swapped),
        instructions(
            list_instructions(words.subspan(std::min<size_t>(kHeaderWords, words.size())))),
        names(style == IdStyle::friendly ? instructions : std::span<const Instruction>(), given) {}

  std::vector<uint32_t> swapped;
  Words words;  // in host byte order
  std::vector<Instruction> instructions;
  FriendlyNames names;
};

Disassembler::Disassembler(Words words, IdStyle style, std::span<const IdName> names)
    : state_(std::make_unique<State>(words, style, names)) {}

Disassembler::~Disassembler() = default;

Disassembly Disassembler::module(const Layout& layout) const {
  const Words words = state_->words;
  if (!words.empty() && words[0] != kMagicNumber) {
    return {.error = "expected the SPIR-V magic number " + format_hex_word(kMagicNumber) +
                     ", found " + format_hex_word(words[0])};
  }
  if (words.size() < kHeaderWords) {
    return {.error = "expected a header of 5 words, found " + std::to_string(words.size())};
  }
  return write_listing(words, state_->instructions, state_->names, layout);
}

std::string Disassembler::instruction(uint32_t number) const {
  if (number == 0 || number > state_->instructions.size()) return {};
  const PrintedInstruction printed =
      print_instruction(state_->instructions[number - 1], state_->names);
  return printed.result.empty() ? printed.body : printed.result + " = " + printed.body;
}

std::string Disassembler::name(uint32_t id) const { return state_->names.name(id); }

}  // namespace spvet::text
