#include <cstdio>
#include <exception>

#include "tools/cli/commands.h"
#include "tools/cli/files.h"

int main(int argc, char** argv) {
  using namespace spvet::cli;
  try {
    const int status = std::visit([](const auto& command) { return run(command); },
                                  parse_arguments({argv + 1, argv + argc}));
    flush_standard_output();
    return status;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "spvet: error: %s\n", error.what());
    return kCannotRun;
  }
}
