// Finds the flag under which a block with layout errors would be valid, by validating again.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/module/module.h"
#include "engine/option_tables.h"

namespace spvet::cli {

class LayoutAdvice {
 public:
  LayoutAdvice(const Module& module, const Options& options);

  // A sentence that names the least demanding flag, or nothing.
  std::string for_type(Id type) const;

 private:
  struct Trial {
    const Switch* relaxation;
    std::vector<bool> still_faulty;  // by type: every part of each block that keeps an error
  };

  const Module& module_;
  std::vector<Trial> trials_;
};

}  // namespace spvet::cli
