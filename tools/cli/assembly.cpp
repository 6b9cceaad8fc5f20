// `spvet as` and `spvet dis`.
#include <fmt/core.h>

#include "engine/text/assembler.h"
#include "engine/text/disassembler.h"
#include "tools/cli/commands.h"
#include "tools/cli/printable.h"
#include "tools/platform/files.h"

namespace spvet::cli {

int run(const Assemble& command) {
  const std::string source = platform::read_file(command.input);
  const text::Assembly assembly =
      text::assemble(source, {command.target, command.preserve_numeric_ids});
  if (assembly.error) {
    fmt::print(stderr, "{}:{}:{}: error: {}\n", printable(command.input), assembly.error->line,
               assembly.error->column, printable(assembly.error->message));
    return kSomeInvalid;
  }
  platform::write_file(command.output, assembly.words);
  return kAllValid;
}

int run(const Disassemble& command) {
  const std::string bytes = platform::read_file(command.input);
  text::Disassembly disassembly{.error = "its size is not a whole number of 4-byte words"};
  if (bytes.size() % sizeof(uint32_t) == 0) {
    std::vector<uint32_t> words(bytes.size() / sizeof(uint32_t));
    bytes.copy(reinterpret_cast<char*>(words.data()), bytes.size());
    const text::IdStyle style = command.raw_ids ? text::IdStyle::raw : text::IdStyle::friendly;
    disassembly = text::Disassembler(words, style).module();
  }
  if (disassembly.error) {
    fmt::print(stderr, "{}: error: {}\n", printable(command.input), printable(*disassembly.error));
    return kSomeInvalid;
  }
  platform::write_file(command.output, disassembly.text);
  return kAllValid;
}

}  // namespace spvet::cli
