// The latency of the embedded validator on a folder of Vulkan shaders, as a Markdown table.
#include <fmt/core.h>

#include <filesystem>

#include "bench/embedding/parts.h"
#include "bench/module_files.h"

namespace spvet::bench {
namespace {

Modules read_valid_modules(const char* folder) {
  Validator validator(device_options());
  Modules modules;
  size_t left_out = 0;
  for_each_module_file(folder, [&](const std::filesystem::path& /*file*/, Words words) {
    if (validator.validate(words.data(), bytes_of(words)) == SPVET_VALID) {
      modules.push_back(std::move(words));
    } else {
      ++left_out;
    }
  });
  fmt::print("Embedded: {} .spv files are valid for Vulkan 1.3, and {} are left out.\n\n",
             modules.size(), left_out);
  return modules;
}

}  // namespace
}  // namespace spvet::bench

int main(int argc, char** argv) try {
  using namespace spvet::bench;
  if (argc != 2 || argv[1][0] == '-')
    throw std::runtime_error("usage: spvet-bench-embedding FOLDER");
  const Modules modules = read_valid_modules(argv[1]);
  if (modules.empty()) return 0;
  print_heading();
  const std::string comparison = measure_library(modules);
#ifdef SPVET_LAYER_DIR
  measure_layer(modules);
#else
  fmt::print("| The layer is not built | | |\n");
#endif
  fmt::print("\n{}\n", comparison);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "spvet-bench-embedding: error: %s\n", error.what());
  return 2;
}
