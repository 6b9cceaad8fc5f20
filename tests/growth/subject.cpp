// `write FOLDER` generates each shape at two sizes. `check FOLDER` validates them in turn, and
// prints for each its name, its bytes, whether it is valid, and the bytes that were allocated.
#include <fmt/core.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "engine/base/compiler.h"
#include "passes/framework/validator.h"
#include "tests/growth/faulty_shapes.h"

// Callgrind counts the instructions of each call.
extern "C" SPVET_NOINLINE bool counted_validation(spvet::Validator& validator,
                                                  std::span<const std::byte> bytes,
                                                  const spvet::Options& options) {
  return validator.validate(bytes, options) == spvet::Outcome::valid;
}

namespace spvet::bench {
namespace {

void write_module(const Shape& shape, uint32_t size, const std::filesystem::path& path) {
  const std::vector<uint32_t> words = generate(shape, size, false);
  std::ofstream(path, std::ios::binary)
      .write(reinterpret_cast<const char*>(words.data()), std::ssize(words) * 4);
}

void check_module(const Shape& shape, const std::filesystem::path& path) {
  std::vector<uint32_t> words(std::filesystem::file_size(path) / 4);
  std::ifstream(path, std::ios::binary)
      .read(reinterpret_cast<char*>(words.data()), std::ssize(words) * 4);
  size_t allocated = 0;
  Allocator counting = system_allocator();
  counting.user = &allocated;
  counting.allocate = [](void* total, size_t bytes) {
    *static_cast<size_t*>(total) += bytes;
    return std::malloc(bytes);
  };
  Validator validator(counting);
  const bool is_valid =
      counted_validation(validator, std::as_bytes(std::span(words)), shape.options());
  fmt::print("{} {} {:d} {}\n", shape.name, words.size() * 4, is_valid, allocated);
}

void run(std::string_view command, const std::filesystem::path& folder) {
  std::vector<Shape> shapes = all_shapes();
  shapes.insert(shapes.end(), faulty_shapes().begin(), faulty_shapes().end());
  for (const Shape& shape : shapes) {
    for (const uint32_t size : {shape.base_size / 4, shape.base_size * 2}) {
      const std::filesystem::path path = folder / fmt::format("{}.{}.spv", shape.name, size);
      if (command == "write") {
        write_module(shape, size, path);
      } else {
        check_module(shape, path);
      }
    }
  }
}

}  // namespace
}  // namespace spvet::bench

int main(int count, char** arguments) {
  if (count != 3) return 2;
  spvet::bench::run(arguments[1], arguments[2]);
}
