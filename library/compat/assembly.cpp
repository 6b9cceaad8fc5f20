// The assembler, the disassembler and the parser.
#include <algorithm>
#include <cstdio>
#include <memory>
#include <new>

#include "engine/grammar/grammar.h"
#include "engine/text/assembler.h"
#include "engine/text/disassembler.h"
#include "library/compat/reading/operand_types.h"
#include "library/compat/reading/parser.h"
#include "library/compat/validation/environments.h"
#include "library/compat/validation/objects.h"
#include "library/compat/validation/original.h"

namespace spvet::compat {
namespace {

// The bits of spv_text_to_binary_options_t.
enum class AssemblyFlag : uint8_t { preserve_numeric_ids = 1 << 1 };

// The bits of spv_binary_to_text_options_t.
enum class TextFlag : uint16_t {
  print = 1 << 1,
  color = 1 << 2,
  indent = 1 << 3,
  offsets = 1 << 4,
  no_header = 1 << 5,
  friendly_names = 1 << 6,
  comment = 1 << 7,
  nested_indent = 1 << 8,
  reorder_blocks = 1 << 9,
  unknown_opcodes = 1 << 10,
};

// A client that relinks gets the words that it got before, with that assembler's registered number.
constexpr uint32_t kGenerator = 7U << 16;

Failure failure_of(const text::SyntaxError& error, std::string_view source) {
  // This interface counts from 0.
  Position position{std::max(error.line, 1U) - 1, std::max(error.column, 1U) - 1, 0};
  for (size_t line = 0; line < position.line; ++line)
    position.index = source.find('\n', position.index) + 1;
  position.index = std::min(position.index + position.column, source.size());
  return {result_of(error), position, error.message, true};
}

text::Disassembly disassemble(std::span<const uint32_t> words, uint32_t flags) {
  const bool is_friendly = has_bit(flags, TextFlag::friendly_names);
  return text::Disassembler(words, is_friendly ? text::IdStyle::friendly : text::IdStyle::raw)
      .module({.header = !has_bit(flags, TextFlag::no_header),
               .indent = has_bit(flags, TextFlag::indent),
               .color = has_bit(flags, TextFlag::color),
               .offsets = has_bit(flags, TextFlag::offsets),
               .comments = has_bit(flags, TextFlag::comment),
               .nested_indent = has_bit(flags, TextFlag::nested_indent),
               .reorder_blocks = has_bit(flags, TextFlag::reorder_blocks),
               .unknown_opcodes = has_bit(flags, TextFlag::unknown_opcodes)});
}

}  // namespace

SPVET_EXPORT Result spvTextToBinaryWithOptions(const Context* context, const char* source,
                                               size_t length, uint32_t options, Binary** binary,
                                               Message** message) try {
  SPVET_DEFER(spvTextToBinaryWithOptions, context, source, length, options, binary, message);
  if (message != nullptr) *message = nullptr;
  const Target* target = context != nullptr ? target_of(environment_of(context)) : nullptr;
  if (target == nullptr) return Result::invalid_table;
  if (source == nullptr)
    return deliver({Result::invalid_text, {}, "there is no text to assemble", true}, context,
                   message);
  if (binary == nullptr) return Result::invalid_pointer;
  // Some callers count the NUL.
  const std::string_view lines(source, std::find(source, source + length, '\0'));
  text::Assembly assembly = text::assemble(
      lines, {.target = *target,
              .preserve_numeric_ids = has_bit(options, AssemblyFlag::preserve_numeric_ids)});
  if (assembly.error) return deliver(failure_of(*assembly.error, lines), context, message);
  assembly.words[2] = kGenerator;
  auto code = std::make_unique<uint32_t[]>(assembly.words.size());
  std::ranges::copy(assembly.words, code.get());
  *binary = new Binary{nullptr, assembly.words.size()};
  (*binary)->code = code.release();
  return Result::success;
} catch (const std::bad_alloc&) {
  return Result::out_of_memory;
}

SPVET_EXPORT Result spvTextToBinary(const Context* context, const char* source, size_t length,
                                    Binary** binary, Message** message) {
  return spvTextToBinaryWithOptions(context, source, length, 0, binary, message);
}

SPVET_EXPORT Result spvBinaryToText(const Context* context, const uint32_t* words,
                                    size_t word_count, uint32_t options, Text** text,
                                    Message** message) try {
  SPVET_DEFER(spvBinaryToText, context, words, word_count, options, text, message);
  if (message != nullptr) *message = nullptr;
  const bool prints = has_bit(options, TextFlag::print);
  if (text == nullptr && !prints) return Result::invalid_pointer;
  const std::span<const uint32_t> module(words, words == nullptr ? 0 : word_count);
  // The parser knows the result code and the place, and refuses some modules that can be printed.
  if (const auto failure = parse(module, {}, Unknown{has_bit(options, TextFlag::unknown_opcodes)}))
    return deliver(*failure, context, message);
  const text::Disassembly disassembly = disassemble(module, options);
  if (disassembly.error)
    return deliver({Result::invalid_binary, {}, *disassembly.error}, context, message);
  if (prints) {
    std::fwrite(disassembly.text.data(), 1, disassembly.text.size(), stdout);
    return Result::success;
  }
  auto made = std::make_unique<Text>(Text{nullptr, disassembly.text.size()});
  made->characters = copy_text(disassembly.text);
  *text = made.release();
  return Result::success;
} catch (const std::bad_alloc&) {
  return Result::out_of_memory;
}

SPVET_EXPORT Result spvBinaryParse(const Context* context, void* user, const uint32_t* words,
                                   size_t word_count, HeaderCallback* on_header,
                                   InstructionCallback* on_instruction, Message** message) try {
  SPVET_DEFER(spvBinaryParse, context, user, words, word_count, on_header, on_instruction, message);
  if (message != nullptr) *message = nullptr;
  const std::optional<Failure> failure =
      parse({words, words == nullptr ? 0 : word_count}, {user, on_header, on_instruction});
  if (!failure) return Result::success;
  return failure->text.empty() ? failure->result : deliver(*failure, context, message);
} catch (const std::bad_alloc&) {
  return Result::out_of_memory;
}

SPVET_EXPORT const char* spvOpcodeString(uint32_t opcode) {
  SPVET_DEFER(spvOpcodeString, opcode);
  const grammar::Entry* entry = grammar::table(InstructionSet::Core).find(opcode);
  return entry == nullptr ? "unknown" : entry->name() + 2;  // without the "Op"
}

SPVET_EXPORT bool spvOperandIsConcrete(uint32_t type) {
  SPVET_DEFER(spvOperandIsConcrete, type);
  return is_concrete(type);
}

SPVET_EXPORT bool spvOperandIsConcreteMask(uint32_t type) {
  SPVET_DEFER(spvOperandIsConcreteMask, type);
  return is_concrete_mask(type);
}

SPVET_EXPORT void spvBinaryDestroy(Binary* binary) {
  if (binary != nullptr) delete[] binary->code;
  delete binary;
}

SPVET_EXPORT void spvTextDestroy(Text* text) {
  if (text != nullptr) delete[] text->characters;
  delete text;
}

}  // namespace spvet::compat
