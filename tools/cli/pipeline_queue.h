// Hands out the pipelines of a run in batches, and reads their files only as far as that.
#pragma once

#include <fstream>
#include <optional>
#include <span>
#include <vector>

#include "tools/cli/inputs.h"
#include "tools/cli/report.h"

namespace spvet::cli {

uint64_t weight_of(const PipelineInputs& inputs);
bool has_work_to_share(const PipelineInputs& inputs);

// It has jobs, or else lines of one file.
struct PipelineBatch {
  size_t number = 0;    // from 0
  uint64_t weight = 0;  // its share of `weight_of` the inputs
  std::span<const PipelineJob> jobs;
  const Input* file = nullptr;
  std::vector<input::PipelineLine> lines;
  std::optional<Report> remark;  // if the file is empty or cannot be read
};

// For one thread at a time.
class PipelineQueue {
 public:
  PipelineQueue(const PipelineInputs& inputs, const Shard& shard)
      : inputs_(inputs), shard_(shard) {}

  std::optional<PipelineBatch> next();

 private:
  // Returns whether the file has more.
  bool fill(PipelineBatch& batch);

  const PipelineInputs& inputs_;
  Shard shard_;
  size_t batches_ = 0;
  size_t jobs_done_ = 0;
  size_t files_done_ = 0;
  std::ifstream stream_;
  std::optional<input::PipelineLines> lines_;
  uint64_t weight_left_ = 0;  // of the open file
  bool is_empty_ = true;
};

}  // namespace spvet::cli
