#include "tools/cli/schedule.h"

#include <algorithm>
#include <system_error>
#include <utility>

#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

// Weights are in bytes. Opening a file costs about as much as validating this many.
constexpr uint64_t kFileWeight = 1024;
// Most of a millisecond: far above the cost of taking a task, and too short to be a long tail.
constexpr uint64_t kTaskWeight = 128 << 10;
constexpr uint64_t kLargeWeight = 1 << 20;
// Inflating and decoding make an entry's bytes dearer than a file's.
constexpr uint64_t kPartWeight = kTaskWeight / 2;
constexpr size_t kArchivePipelinesPerTask = 64;

bool stands_alone(const Input& input) {
  return input.facts.kind == platform::FileKind::other || input.facts.size >= kLargeWeight ||
         has_archive_name(input.path);
}

}  // namespace

Task ArchiveParts::next() {
  Task task{.turn = {.part = parts_++}, .inputs = {&input_, 1}, .is_archive = true};
  try {
    fill(task);
  } catch (const input::ArchiveError& error) {
    task.remark = {.file = input_.path,
                   .verdict = Verdict::failed,
                   .reason = printable(input_.path) + ": " + error.what()};
  } catch (const std::system_error& error) {
    task.remark = {
        .file = input_.path, .verdict = Verdict::failed, .reason = printable(error.what())};
  }
  const uint64_t end = task.is_last_part ? source_.size : reader_->offset();
  task.weight = end - std::exchange(offset_, end);
  return task;
}

void ArchiveParts::open() {
  std::vector<input::EntryPlace> places;
  reader_.emplace(source_, shelf_.is_used() ? &places : nullptr);
  if (places.empty()) return;
  shelved_ = &shelf_.add(input_, source_, reader_->device(), shard_, places);
  is_empty_ = !shelved_->has_pipelines;
}

void ArchiveParts::fill(Task& task) {
  if (!reader_) open();
  task.shelved = shelved_;
  task.device = reader_->device();
  uint64_t weight = 0;
  while (std::optional<input::ArchiveEntry> entry = reader_->next()) {
    is_empty_ = false;
    if (!is_in_shard(entry->name, shard_)) continue;
    weight += kFileWeight + std::max<uint64_t>(entry->stored.size(), entry->inflated_size);
    task.entries.push_back(std::move(*entry));
    if (weight < kPartWeight) continue;
    task.is_last_part = false;
    return;
  }
  if (!is_empty_) return;
  task.remark = {
      .file = input_.path,
      .verdict = Verdict::empty,
      .reason =
          "there is no SPIR-V in " + printable(input_.path) +
          ": it is empty, or holds only compiled code, hashes, module identifiers or times of use"};
}

Schedule::Schedule(const std::vector<Input>& inputs, const Validate& command, ArchiveShelf& shelf)
    : shard_(command.shard), shelf_(shelf) {
  for (const Input& input : inputs) {
    if (groups_.empty() || groups_.back().weight >= kTaskWeight || stands_alone(input) ||
        stands_alone(groups_.back().inputs[0])) {
      groups_.push_back({.turn = {groups_.size()}, .inputs = {&input, 0}});
    }
    Task& group = groups_.back();
    group.inputs = {group.inputs.data(), group.inputs.size() + 1};
    group.is_archive = has_archive_name(input.path) &&
                       input.facts.kind == platform::FileKind::regular &&
                       command.format != Format::spirv_val;
    const uint64_t weight = input.likely_size() + (group.is_archive ? 0 : kFileWeight);
    group.weight += weight;
    total_weight_ += weight;
    has_pipe_ |= input.facts.kind == platform::FileKind::other;
  }
  // A large file that started last would leave the other threads idle. Archives come in parts.
  if (command.jobs == 1 || command.fail_fast) return;
  const auto urgency = [](const Task& task) {
    return task.weight >= kLargeWeight && !task.is_archive ? task.weight : 0;
  };
  std::stable_sort(groups_.begin(), groups_.end(),
                   [&](const Task& a, const Task& b) { return urgency(a) > urgency(b); });
}

bool Schedule::has_work_to_share() const {
  return total_weight_ > kSmallRun && (groups_.size() > 1 || groups_[0].is_archive);
}

bool Schedule::repays_huge_pages() const {
  return total_weight_ >= kLongRunBytes ||
         std::ranges::any_of(groups_, [](const Task& task) { return task.weight > kSmallRun; });
}

std::optional<Task> Schedule::next() {
  if (started_ == groups_.size()) return {};
  Task& group = groups_[started_];
  if (group.is_archive && !archive_) open_archive(group.inputs[0]);
  if (!archive_) {
    group.is_archive = false;
    return std::move(groups_[started_++]);
  }
  Task part = archive_->next();
  part.turn.group = group.turn.group;
  if (part.shelved != nullptr && part.shelved->has_pipelines) {
    pipelines_weight_ += part.weight / 2;
    part.weight -= part.weight / 2;
  }
  if (part.is_last_part) {
    archive_.reset();
    ++started_;
  }
  return part;
}

size_t Schedule::add_archive_pipelines() {
  archive_pipelines_ = shelf_.close();
  std::span<const input::EntryPlace* const> rest = archive_pipelines_;
  while (!rest.empty()) {
    const size_t count = std::min(rest.size(), kArchivePipelinesPerTask);
    groups_.push_back({.turn = {groups_.size()},
                       .weight = pipelines_weight_ * count / archive_pipelines_.size(),
                       .archive_pipelines = rest.first(count)});
    rest = rest.subspan(count);
  }
  return groups_.size() - started_;
}

// What is no archive after all, or cannot be read, is left to be reported as any file is.
void Schedule::open_archive(const Input& input) {
  try {
    archive_file_ = std::make_unique<platform::File>(input.path);
    char start[input::kArchiveHeaderBytes];
    const size_t size = archive_file_->read_at(0, start);
    if (size != 0 && !input::is_archive({start, size})) return;
  } catch (const std::system_error&) {
    return;
  }
  const auto read = [this](uint64_t offset, std::span<char> into) {
    return archive_file_->read_at(offset, into);
  };
  archive_.emplace(input, input::ArchiveSource{archive_file_->size(), read}, shard_, shelf_);
}

}  // namespace spvet::cli
