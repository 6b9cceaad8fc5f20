// Hands one target to libFuzzer: spvet-fuzz --TARGET FOLDER [OPTION...] adds its seeds to the
// folder and fuzzes. With a file in place of the folder, it runs that input.
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "engine/grammar/grammar.h"
#include "tests/fuzz/targets.h"

using namespace spvet::fuzz;

namespace {

const FuzzTarget* chosen = nullptr;

std::string_view view(const uint8_t* data, size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

bool is_module(size_t size) {
  return chosen->takes_modules && size >= spvet::kHeaderWords * sizeof(uint32_t);
}

size_t put(const std::string& bytes, uint8_t* out, size_t room) {
  return bytes.copy(reinterpret_cast<char*>(out), room);
}

}  // namespace

extern "C" {

size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

int LLVMFuzzerInitialize(const int* argc, char*** argv) {
  const std::vector<std::string> arguments(*argv, *argv + *argc);
  for (const FuzzTarget* target : kTargets) {
    if (arguments.size() > 2 && arguments[1] == "--" + std::string(target->name)) chosen = target;
  }
  if (chosen == nullptr) {
    std::fputs("expected --TARGET and a folder or file; docs/limits.md lists the targets\n",
               stderr);
    std::exit(2);
  }
  if (!std::filesystem::is_directory(arguments[2])) return 0;
  size_t number = 0;
  for (const std::string& seed : chosen->seeds())
    std::ofstream(arguments[2] + "/seed-" + std::to_string(++number), std::ios::binary) << seed;
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  chosen->run(view(data, size));
  return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  Random random(seed);
  if (!is_module(size) || random() % 8 == 0) return LLVMFuzzerMutate(data, size, room);
  return put(bytes_of(mutated(words_of(view(data, size)), random)), data, room);
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* donor,
                                 size_t donor_size, uint8_t* out, size_t room, unsigned seed) {
  Random random(seed);
  const std::string_view ours = view(data, size);
  const std::string_view theirs = view(donor, donor_size);
  if (is_module(size))
    return put(bytes_of(spliced(words_of(ours), words_of(theirs), random)), out, room);
  std::string joined(ours);
  joined.insert(random() % (size + 1), theirs.substr(random() % (donor_size + 1), random() % 256));
  return put(joined, out, room);
}
}
