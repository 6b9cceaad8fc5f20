// `spvet as` and `spvet dis`, and the stand-ins for spirv-as and spirv-dis.
#include <fmt/core.h>

#include "engine/text/assembler.h"
#include "engine/text/disassembler.h"
#include "engine/text/line_ends.h"
#include "library/compat/reading/parser.h"
#include "library/platform/environment.h"
#include "library/platform/files.h"
#include "tools/cli/commands.h"
#include "tools/cli/printable.h"
#include "tools/input/arrival.h"
#include "tools/input/foreign_formats.h"
#include "tools/input/number_list.h"

namespace spvet::cli {
namespace {

using compat::Result;

// Khronos' tools exit with their library's result code.
template <class Command>
int status_of(const Command& command, Result result) {
  return command.stands_in ? static_cast<int>(result) : kSomeInvalid;
}

void print_error(const std::string& place, const std::string& cause) {
  fmt::print(stderr, "{}: error: {}\n", place, printable(cause));
}

void print_error(const std::string& path, const text::SyntaxError& error) {
  print_error(fmt::format("{}:{}:{}", leading_path(path), error.line, error.column), error.message);
}

template <class Command>
int refuse(const Command& command, Result result, const std::string& cause) {
  print_error(leading_path(command.input), cause);
  return status_of(command, result);
}

std::string holds_instead(const input::Foreign& held, const char* wanted) {
  return fmt::format("the file holds {}, not {}. {}", held.name, wanted, held.help);
}

text::Layout layout_of(const Disassemble& command) {
  text::Layout layout = command.layout;
  const bool prints = command.output == kStandardStream;
  const bool is_seen = prints && platform::output_goes_to_terminal();
  layout.color = prints && (layout.color || is_seen) && !command.refuses_color;
  // The syntax has no escape for a control character, so a file or a pipe must get it as it is.
  if (is_seen) layout.screen = printable_lines;
  return layout;
}

}  // namespace

int run(const Assemble& command) {
  constexpr const char* kWanted = "assembly in UTF-8";
  const std::string source = platform::read_file(command.input);
  if (const input::Foreign* held = input::find_by_signature(source))
    return refuse(command, Result::invalid_text, holds_instead(*held, kWanted));
  if (!source.empty() && input::is_binary(source)) {
    return refuse(command, Result::invalid_text,
                  holds_instead({"a binary module", "`spvet dis` gives its text."}, kWanted));
  }

  const std::optional<uint8_t> stated = text::stated_version(source);
  Target target = command.target.value_or(Target());
  if (stated && !command.target) target.spirv_version = *stated;
  const text::Assembly assembly = text::assemble(source, {target, command.preserve_numeric_ids});
  if (assembly.error) {
    print_error(command.input, *assembly.error);
    return status_of(command, compat::result_of(*assembly.error));
  }
  // The version is all that `dis` has to say of a module that is only a header.
  if (command.stands_in ? source.empty() : assembly.instruction_lines.empty() && !stated)
    return refuse(command, Result::invalid_text, "there is no instruction to assemble");
  platform::write_file(command.output, assembly.words);
  return kAllValid;
}

int run(const Disassemble& command) {
  std::string bytes = platform::read_file(command.input);
  if (const input::Foreign* held = input::find_by_signature(bytes)) {
    const int status =
        refuse(command, Result::invalid_binary, holds_instead(*held, "a binary SPIR-V module"));
    return bytes.size() % sizeof(uint32_t) == 0 ? status : kSomeInvalid;
  }
  if (auto list = input::is_binary(bytes)
                      ? std::nullopt
                      : input::read_number_list(text::without_byte_order_mark(bytes))) {
    if (list->error) {
      print_error(command.input, *list->error);
      return kSomeInvalid;
    }
    bytes = std::move(list->bytes);
  }
  if (bytes.size() % sizeof(uint32_t) != 0) {
    print_error(leading_path(command.input), "its size is not a whole number of 4-byte words");
    return kSomeInvalid;
  }

  std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
  bytes.copy(reinterpret_cast<char*>(words.data()), bytes.size());
  if (command.stands_in) {
    if (const auto failure =
            compat::parse(words, {}, compat::Unknown{command.layout.unknown_opcodes}))
      return refuse(
          command, failure->result,
          failure->position.index == 0
              ? failure->text
              : fmt::format("instruction {}: {}", failure->position.index, failure->text));
  }
  const text::IdStyle style = command.raw_ids ? text::IdStyle::raw : text::IdStyle::friendly;
  const text::Disassembly disassembly = text::Disassembler(words, style).module(layout_of(command));
  if (disassembly.error) return refuse(command, Result::invalid_binary, *disassembly.error);
  platform::write_file(command.output, disassembly.text);
  return kAllValid;
}

}  // namespace spvet::cli
