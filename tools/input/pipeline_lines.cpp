#include "tools/input/pipeline_lines.h"

#include <algorithm>

#include "engine/text/line_ends.h"
#include "tools/input/foreign_formats.h"

namespace spvet::input {

PipelineDescription PipelineLine::read(JsonTree& tree) const {
  if (text.size() > kLongestPipelineLine) {
    throw PipelineError(
        0, "the line exceeds the limit of " + std::to_string(kLongestPipelineLine) + " bytes");
  }
  if (const std::optional<JsonTree::Fault> fault = tree.parse(text, "line")) {
    const char* advice = fault->offset == text.size() ? "; write each pipeline on one line" : "";
    throw PipelineError(fault->offset, fault->cause + advice);
  }
  return read_pipeline(tree.root());
}

size_t PipelineLine::column_of(const PipelineError& error) const {
  return 1 + std::ranges::count_if(std::string_view(text).substr(0, error.offset),
                                   [](char byte) { return (byte & 0xC0) != 0x80; });
}

std::optional<PipelineLine> PipelineLines::next() {
  while (has_more()) {
    PipelineLine line{++number_, take_line()};
    if (line.text.size() > kLongestPipelineLine) return line;
    // Joined files have a mark each.
    line.text.erase(0, line.text.size() - text::without_byte_order_mark(line.text).size());
    if (line.text.find_first_not_of(" \t") != std::string::npos) return line;
  }
  return {};
}

bool PipelineLines::has_more() {
  if (at_ < chunk_.size()) return true;
  at_ = 0;
  chunk_.resize(chunk_bytes_);
  stream_.read(chunk_.data(), static_cast<std::streamsize>(chunk_.size()));
  chunk_.resize(stream_.gcount());
  if (stream_.bad()) throw std::runtime_error("is not readable");
  if (const Foreign* foreign = number_ == 0 ? find_by_signature(chunk_) : nullptr)
    throw std::runtime_error(std::string("is ") + foreign->name + ", not JSON Lines in UTF-8");
  return !chunk_.empty();
}

std::string PipelineLines::take_line() {
  std::string line;
  while (has_more()) {
    const std::string_view rest = std::string_view(chunk_).substr(at_);
    const std::string_view part(rest.begin(), std::ranges::find_if(rest, text::is_line_break));
    line += part.substr(0, kLongestPipelineLine + 1 - line.size());
    at_ += part.size();
    if (at_ == chunk_.size()) continue;
    const char end = chunk_[at_++];
    if (end == '\r' && has_more() && chunk_[at_] == '\n') ++at_;
    break;
  }
  return line;
}

}  // namespace spvet::input
