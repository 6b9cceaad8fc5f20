// Cuts the inputs into tasks, and hands out the large ones first.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "tools/cli/archive_shelf.h"
#include "tools/cli/inputs.h"
#include "tools/cli/report.h"
#include "tools/input/fossilize.h"

namespace spvet::cli {

// A task's place in the output. Only an archive has several parts.
struct Turn {
  size_t group = 0;
  size_t part = 0;

  bool operator==(const Turn&) const = default;
  bool operator<(const Turn& other) const {
    return group != other.group ? group < other.group : part < other.part;
  }
};

struct Task {
  Turn turn;
  bool is_last_part = true;
  uint64_t weight = 0;  // its share of `Schedule::total_weight`
  std::span<const Input> inputs;

  // For a part of an archive, which is then the only input.
  bool is_archive = false;
  std::vector<input::ArchiveEntry> entries;
  input::RecordedDevice device;
  std::optional<Report> remark;             // if the archive is empty or cannot be read
  const ShelvedArchive* shelved = nullptr;  // if pipelines may need it

  // For a task that has only these, and no inputs.
  std::span<const input::EntryPlace* const> archive_pipelines;
};

// Reads one archive in parts of bounded size.
class ArchiveParts {
 public:
  ArchiveParts(const Input& input, input::ArchiveSource source, const Shard& shard,
               ArchiveShelf& shelf)
      : input_(input), source_(std::move(source)), shard_(shard), shelf_(shelf) {}

  Task next();

 private:
  void open();
  void fill(Task& task);

  const Input& input_;
  input::ArchiveSource source_;
  Shard shard_;
  ArchiveShelf& shelf_;
  const ShelvedArchive* shelved_ = nullptr;
  std::optional<input::ArchiveReader> reader_;
  size_t parts_ = 0;
  uint64_t offset_ = 0;
  bool is_empty_ = true;
};

// For one thread at a time.
class Schedule {
 public:
  Schedule(const std::vector<Input>& inputs, const Validate& command, ArchiveShelf& shelf);

  uint64_t total_weight() const { return total_weight_; }
  // For the files, and for the functions of one module. A pipe may bring any amount.
  bool has_work_to_share() const;
  bool may_have_large_module() const { return has_pipe_ || total_weight_ > kSmallRun; }
  bool repays_huge_pages() const;

  std::optional<Task> next();
  // Once all tasks are done, those for the archives' pipelines follow. Returns how many.
  size_t add_archive_pipelines();

 private:
  static constexpr uint64_t kSmallRun = 256 << 10;

  void open_archive(const Input& input);

  Shard shard_;
  ArchiveShelf& shelf_;
  std::vector<Task> groups_;  // in the order in which they start
  size_t started_ = 0;
  uint64_t total_weight_ = 0;
  bool has_pipe_ = false;
  std::unique_ptr<platform::File> archive_file_;
  std::optional<ArchiveParts> archive_;
  std::vector<const input::EntryPlace*> archive_pipelines_;
  uint64_t pipelines_weight_ = 0;  // half that of their archives
};

}  // namespace spvet::cli
