// Reads a pipeline as people write it. JSON and TOML both come as a tree of JSON values.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "tools/input/json_tree.h"
#include "tools/input/pipeline_description.h"

namespace spvet::input {

inline constexpr size_t kMostWrittenStages = 16384;
inline constexpr size_t kMostStageConstants = 4096;

// Its texts may hold any byte of the input.
struct PipelineError : std::runtime_error {
  PipelineError(size_t at, const std::string& cause) : std::runtime_error(cause), offset(at) {}

  size_t offset;                     // as the value at fault has it
  std::string given;                 // a name that was not found
  std::vector<std::string> choices;  // the names that there are
};

// Throws PipelineError.
PipelineDescription read_pipeline(const JsonValue& root);

}  // namespace spvet::input
