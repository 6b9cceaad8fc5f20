// Validates the given modules, so that an instrumented core records its profile.
#include <cstdio>
#include <fstream>
#include <iterator>
#include <string>

#include "passes/validator.h"

int main(int argc, char** argv) {
  using namespace spvet;
  constexpr int kRounds = 200;
  Validator validator;
  for (const char* path : std::span(argv, argc).subspan(1)) {
    std::ifstream file(path, std::ios::binary);
    const std::string module(std::istreambuf_iterator<char>(file), {});
    const bool is_kernel = std::string_view(path).ends_with(".cl.spv");
    const Options options{.target = *find_target(is_kernel ? "opencl2.2" : "vulkan1.3")};
    for (int round = 0; round < kRounds; ++round) {
      if (validator.validate(std::as_bytes(std::span(module)), options) == Outcome::valid) continue;
      std::fprintf(stderr, "%s is not valid\n", path);
      return 1;
    }
  }
  return 0;
}
