// `spvet as` and `spvet dis`.
#include <fmt/core.h>

#include "engine/text/assembler.h"
#include "engine/text/disassembler.h"
#include "library/platform/environment.h"
#include "library/platform/files.h"
#include "tools/cli/commands.h"
#include "tools/cli/printable.h"
#include "tools/input/arrival.h"
#include "tools/input/foreign_formats.h"

namespace spvet::cli {
namespace {

int refuse(const std::string& path, const std::string& cause) {
  fmt::print(stderr, "{}: error: {}\n", leading_path(path), printable(cause));
  return kSomeInvalid;
}

int refuse(const std::string& path, const input::Foreign& held, const char* wanted) {
  return refuse(path, fmt::format("the file holds {}, not {}. {}", held.name, wanted, held.help));
}

}  // namespace

int run(const Assemble& command) {
  constexpr const char* kWanted = "assembly in UTF-8";
  const std::string source = platform::read_file(command.input);
  if (const input::Foreign* held = input::find_by_signature(source))
    return refuse(command.input, *held, kWanted);
  if (!source.empty() && input::is_binary(source))
    return refuse(command.input, {"a binary module", "`spvet dis` gives its text."}, kWanted);

  const std::optional<uint8_t> stated = text::stated_version(source);
  Target target = command.target.value_or(Target());
  if (stated && !command.target) target.spirv_version = *stated;
  const text::Assembly assembly = text::assemble(source, {target, command.preserve_numeric_ids});
  if (assembly.error) {
    fmt::print(stderr, "{}:{}:{}: error: {}\n", leading_path(command.input), assembly.error->line,
               assembly.error->column, printable(assembly.error->message));
    return kSomeInvalid;
  }
  // The version is all that `dis` has to say of a module that is only a header.
  if (assembly.instruction_lines.empty() && !stated)
    return refuse(command.input, "there is no instruction to assemble");
  platform::write_file(command.output, assembly.words);
  return kAllValid;
}

int run(const Disassemble& command) {
  const std::string bytes = platform::read_file(command.input);
  if (const input::Foreign* held = input::find_by_signature(bytes))
    return refuse(command.input, *held, "a binary SPIR-V module");
  if (bytes.size() % sizeof(uint32_t) != 0)
    return refuse(command.input, "its size is not a whole number of 4-byte words");

  std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
  bytes.copy(reinterpret_cast<char*>(words.data()), bytes.size());
  const text::IdStyle style = command.raw_ids ? text::IdStyle::raw : text::IdStyle::friendly;
  text::Disassembly disassembly = text::Disassembler(words, style).module();
  if (disassembly.error) return refuse(command.input, *disassembly.error);
  // The syntax has no escape for a control character, so a file or a pipe must get it as it is.
  if (command.output == kStandardStream && platform::output_goes_to_terminal())
    disassembly.text = printable_lines(disassembly.text);
  platform::write_file(command.output, disassembly.text);
  return kAllValid;
}

}  // namespace spvet::cli
