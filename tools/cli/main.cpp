#include <cstdio>
#include <cstdlib>
#include <exception>
#include <filesystem>
#include <mutex>

#include "library/platform/entry.h"
#include "library/platform/files.h"
#include "library/platform/paths.h"
#include "tools/cli/commands.h"
#include "tools/cli/overlaps.h"
#include "tools/cli/printable.h"
#include "tools/cli/response_files.h"
#include "tools/cli/wildcards.h"

namespace {

using namespace spvet::cli;

Command read_command(const std::vector<std::string>& arguments) {
  Expanded expanded = expand_response_files(arguments);
  Command command = parse_arguments(std::move(expanded.arguments));
  // An empty list of shaders must not turn into a wait for standard input.
  Validate* walk = std::get_if<Validate>(&command);
  if (walk == nullptr) walk = std::get_if<FindNeeds>(&command);
  if (walk == nullptr) walk = std::get_if<Reflect>(&command);
  if (walk != nullptr && walk->paths.empty() && expanded.has_empty_file)
    throw std::runtime_error("no input: the response file is empty");
  if (walk != nullptr && !spvet::platform::kShellExpandsWildcards)
    walk->paths = expand_wildcards(walk->paths);
  refuse_overlaps(command, expanded.files);
  return command;
}

// TBB starts threads from its own threads, where nothing can catch the system's refusal.
template <bool kStandsIn>
[[noreturn]] void exit_on_uncaught() {
  static std::mutex only_one;
  only_one.lock();
  if (!std::current_exception()) std::abort();
  try {
    throw;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%serror: a thread failed: %s\n",
                 kStandsIn ? "" : "spvet: ", error.what());
  } catch (...) {
    std::abort();
  }
  std::_Exit(kStandsIn ? kSomeInvalid : kCannotRun);
}

}  // namespace

int spvet::platform::program_main(int argc, char** argv) {
  if (argc == 0) return kCannotRun;
  const std::string name = std::filesystem::path(argv[0]).stem().string();
  const bool stands_in = name.starts_with(kKhronosPrefix);
  std::set_terminate(stands_in ? exit_on_uncaught<true> : exit_on_uncaught<false>);
  int status = kCannotRun;
  try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const Command command =
        stands_in ? parse_stand_in_arguments(name, arguments) : read_command(arguments);
    const int verdict = std::visit([](const auto& parsed) { return run(parsed); }, command);
    spvet::platform::flush_standard_output();
    status = verdict;
  } catch (const std::exception& error) {
    // MinGW's fprintf writes byte by byte, which cuts characters apart on a console.
    const std::string start = stands_in ? "error: " : "spvet: error: ";
    std::fputs((start + printable(error.what()) + "\n").c_str(), stderr);
  }
  // Khronos' tools have no status of their own for a run that cannot start.
  return stands_in && status == kCannotRun ? kSomeInvalid : status;
}
