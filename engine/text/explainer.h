// Puts diagnostics into words, with the module's own names for its ids.
#pragma once

#include <string>

#include "engine/diagnostics/diagnostic.h"
#include "engine/module/module.h"
#include "engine/text/disassembler.h"

namespace spvet::text {

// Every string it returns is one line of printable ASCII.
class Explainer {
 public:
  Explainer(const Module& module, IdStyle style)
      : module_(module), disassembler_(module.words, style) {}

  std::string message(const Diagnostic& diagnostic) const;
  // Shortened if long. Both are empty where there is nothing to show.
  std::string instruction(InstIndex index) const;
  std::string function_name(InstIndex index) const;

 private:
  const Module& module_;
  Disassembler disassembler_;
};

}  // namespace spvet::text
