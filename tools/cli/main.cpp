#include <cstdio>
#include <exception>
#include <filesystem>

#include "tools/cli/commands.h"
#include "tools/platform/files.h"
#include "tools/cli/response_files.h"
#include "tools/cli/printable.h"

namespace {

using namespace spvet::cli;

Command read_command(const std::vector<std::string>& arguments) {
  Expanded expanded = expand_response_files(arguments);
  Command command = parse_arguments(std::move(expanded.arguments));
  // An empty list of shaders must not turn into a wait for standard input.
  if (const auto* validate = std::get_if<Validate>(&command);
      validate != nullptr && validate->paths.empty() && expanded.has_empty_file) {
    throw std::runtime_error("no input: the response file is empty");
  }
  return command;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 0) return kCannotRun;
  const bool as_spirv_val = std::filesystem::path(argv[0]).stem() == kSpirvVal;
  int status = kCannotRun;
  try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const Command command =
        as_spirv_val ? parse_spirv_val_arguments(arguments) : read_command(arguments);
    const int verdict = std::visit([](const auto& parsed) { return run(parsed); }, command);
    platform::flush_standard_output();
    status = verdict;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%serror: %s\n",
                 as_spirv_val ? "" : "spvet: ", printable(error.what()).c_str());
  }
  // spirv-val has one status for every failure.
  return as_spirv_val && status != kAllValid ? kSomeInvalid : status;
}
