#include "tools/cli/pipeline_queue.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

// Weights are in bytes of lines. A job is about as much as a line with a small layout.
constexpr uint64_t kJobWeight = 512;
constexpr uint64_t kBatchWeight = 32 << 10;

}  // namespace

uint64_t weight_of(const PipelineInputs& inputs) {
  uint64_t weight = inputs.jobs.size() * kJobWeight;
  for (const Input& file : inputs.files) weight += file.facts.size;
  return weight;
}

bool has_work_to_share(const PipelineInputs& inputs) {
  return weight_of(inputs) > kBatchWeight ||
         std::ranges::any_of(inputs.files, [](const Input& file) {
           return file.facts.kind == platform::FileKind::other;
         });
}

std::optional<PipelineBatch> PipelineQueue::next() {
  PipelineBatch batch{.number = batches_++};
  if (jobs_done_ < inputs_.jobs.size()) {
    const size_t count =
        std::min<size_t>(inputs_.jobs.size() - jobs_done_, kBatchWeight / kJobWeight);
    batch.jobs = std::span(inputs_.jobs).subspan(jobs_done_, count);
    batch.weight = count * kJobWeight;
    jobs_done_ += count;
    return batch;
  }
  if (files_done_ == inputs_.files.size()) return {};
  batch.file = &inputs_.files[files_done_];
  bool has_more = false;
  try {
    has_more = fill(batch);
  } catch (const std::runtime_error& error) {
    const bool is_open = lines_.has_value();
    batch.remark = {.file = batch.file->path,
                    .verdict = Verdict::failed,
                    .reason = printable((is_open ? batch.file->path + " " : "") + error.what())};
  }
  batch.weight = has_more ? std::min(batch.weight, weight_left_) : weight_left_;
  weight_left_ -= batch.weight;
  if (!has_more) {
    lines_.reset();
    ++files_done_;
  }
  return batch;
}

bool PipelineQueue::fill(PipelineBatch& batch) {
  const std::string& path = batch.file->path;
  if (!lines_) {
    weight_left_ = batch.file->facts.size;
    is_empty_ = true;
    stream_ = std::ifstream(std::filesystem::path(path), std::ios::binary);
    if (!stream_) throw std::system_error(errno, std::generic_category(), "cannot open " + path);
    lines_.emplace(stream_);
  }
  while (std::optional<input::PipelineLine> line = lines_->next()) {
    is_empty_ = false;
    batch.weight += line->text.size() + 1;
    if (is_in_shard(line->text, shard_)) batch.lines.push_back(std::move(*line));
    if (batch.weight >= kBatchWeight) return true;
  }
  if (is_empty_) {
    batch.remark = {.file = path,
                    .verdict = Verdict::empty,
                    .reason = "there is no pipeline in " + printable(path)};
  }
  return false;
}

}  // namespace spvet::cli
