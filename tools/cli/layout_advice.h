// Finds the flag under which a block with layout errors would be valid, by validating again.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"
#include "engine/options.h"
#include "passes/framework/hooks.h"

#include "passes/layout/placement.rules.inc"

namespace spvet::cli {

// Whether it is about the offsets or strides in a block.
bool is_about_layout(const Diagnostic& diagnostic);
// The struct or array that such a diagnostic finds fault with.
Id faulted_type(const Module& module, const Diagnostic& diagnostic);

class LayoutAdvice {
 public:
  LayoutAdvice(const Module& module, const Options& options);

  // A sentence that names the least demanding flag, or nothing.
  std::string for_type(Id type) const;

 private:
  struct Trial {
    const char* flag;
    const char* feature;
    std::vector<bool> still_faulty;  // by type: every part of each block that keeps an error
  };

  const Module& module_;
  std::vector<Trial> trials_;
};

}  // namespace spvet::cli
