// SPIRV-Tools' validator, loaded at run time, with friendly names off.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "engine/options.h"

namespace spvet::bench {

class Reference {
 public:
  // Throws if the library cannot be loaded. Of the options, it takes the target, the scalar block
  // layout and the limits that the shapes lift.
  Reference(const std::string& library, const Options& options);

  bool accepts(std::span<const uint32_t> words) const;
  // Tries in a child process, as some shapes take it years or overflow its stack.
  bool finishes(std::span<const uint32_t> words, unsigned seconds) const;

 private:
  struct Binary {
    const uint32_t* code;
    size_t word_count;
  };

  void* context_;
  void* options_;
  int (*validate_)(void* context, void* options, const Binary* binary, void* diagnostic);
};

}  // namespace spvet::bench
