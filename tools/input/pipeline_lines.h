// A file with a pipeline on each line, of any length.
#pragma once

#include <istream>
#include <optional>
#include <string>

#include "tools/input/pipeline_fields.h"

namespace spvet::input {

inline constexpr size_t kLongestPipelineLine = 4 << 20;

struct PipelineLine {
  size_t number = 0;  // from 1
  std::string text;   // without its end; cut a byte past the limit

  // Throws PipelineError. `tree` is scratch memory.
  PipelineDescription read(JsonTree& tree) const;
  // From 1, in characters.
  size_t column_of(const PipelineError& error) const;
};

class PipelineLines {
 public:
  explicit PipelineLines(std::istream& stream, size_t chunk_bytes = 64 << 10)
      : stream_(stream), chunk_bytes_(chunk_bytes) {}

  // The next that is not blank. Throws std::runtime_error, which says what the stream "is", if it
  // cannot be read or holds a format of another kind.
  std::optional<PipelineLine> next();

 private:
  bool has_more();
  std::string take_line();

  std::istream& stream_;
  size_t chunk_bytes_;
  std::string chunk_;
  size_t at_ = 0;
  size_t number_ = 0;
};

}  // namespace spvet::input
