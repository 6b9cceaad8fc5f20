// Validates the given modules, so that an instrumented core records its profile.
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>

#include "passes/framework/validator.h"

namespace spvet {
namespace {

// Most shaders are small, so small modules get more rounds.
constexpr size_t kWordsPerSetting = 20000;
constexpr size_t kFewestRounds = 20;

// The command line warns on these groups, and the libraries leave them off.
constexpr LevelOverride kWarnings[] = {{.level = Level::warning, .group = Group::strict},
                                       {.level = Level::warning, .group = Group::suspicious}};

// False if no environment takes the module.
bool train(Validator& validator, std::span<const std::byte> module) {
  bool is_valid = false;
  for (const char* name : {"vulkan1.0", "vulkan1.2", "vulkan1.3", "opencl2.2", "spv1.6"}) {
    Options options{.target = *find_target(name)};
    if (validator.validate(module, options) != Outcome::valid) continue;
    is_valid = true;
    for (size_t round = 0; round < kFewestRounds + kWordsPerSetting * 4 / module.size(); ++round) {
      options.levels = std::span(kWarnings, round % 4 == 0 ? std::size(kWarnings) : 0);
      validator.validate(module, options);
    }
  }
  return is_valid;
}

}  // namespace
}  // namespace spvet

int main(int argc, char** argv) {
  spvet::Validator validator;
  for (const char* path : std::span(argv, argc).subspan(1)) {
    std::ifstream file(path, std::ios::binary);
    const std::string module(std::istreambuf_iterator<char>(file), {});
    if (!spvet::train(validator, std::as_bytes(std::span(module)))) {
      std::fprintf(stderr, "%s is not valid\n", path);
      return 1;
    }
  }
  return 0;
}
