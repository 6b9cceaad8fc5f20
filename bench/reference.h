// SPIRV-Tools' validator, loaded at run time, with friendly names off.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "bench/workload.h"

namespace spvet::bench {

class Reference {
 public:
  enum class Verdict : uint8_t { valid, invalid, unfinished };

  // Throws if the library cannot be loaded.
  explicit Reference(const std::string& library);

  std::string version() const;

  // A call that only validates, and says whether the module is valid. It borrows the words. Of the
  // options, it takes those that the folders and the shapes set.
  std::function<bool()> prepare(const Workload& workload) const;

  // Tries each in a child process, as some modules take it years or crash it.
  std::vector<Verdict> screen(std::span<const Workload> workloads, unsigned seconds_each) const;

 private:
  void* library_;
};

}  // namespace spvet::bench
