// The result for one module, and the forms in which it is written.
#pragma once

#include <string>
#include <vector>

#include "engine/diagnostics/rule.h"

namespace spvet::cli {

struct Finding {
  const Rule* rule;
  const char* severity;
  std::string message;
  const char* vuid;      // or null
  uint32_t instruction;  // from 1; 0 for the whole module
  std::string text;      // the instruction, disassembled
  std::string function;
};

struct Report {
  std::string path;
  bool valid;
  std::vector<Finding> findings;
};

std::string as_text(const Report& report);
std::string as_json_line(const Report& report);

}  // namespace spvet::cli
