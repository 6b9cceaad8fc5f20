// From the paths on the command line to the files to check.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "library/platform/files.h"
#include "tools/cli/arguments.h"
#include "tools/cli/pipeline_job.h"
#include "tools/cli/threads.h"
#include "tools/input/arrival.h"

namespace spvet::cli {

inline constexpr uint64_t kUsualFileBytes = 8 << 10;

struct Input {
  std::string path;
  std::string error;  // set for a folder that cannot be listed, or holds no module
  platform::FileFacts facts;
  bool is_only_listed = false;  // its facts have just the kind
  bool is_guess = false;        // only --embedded takes it, so it may hold anything

  uint64_t likely_size() const { return is_only_listed ? kUsualFileBytes : facts.size; }
};

struct LinkedFolder {
  std::string path;
  size_t pipelines;
  size_t left_over;  // modules
};

// But for those in archives.
struct PipelineInputs {
  std::vector<PipelineJob> jobs;  // of this shard
  std::vector<Input> files;       // with a pipeline on each line
  std::vector<LinkedFolder> folders;
};

// Paths stay in the given order. A folder gives its modules and archives at any depth, sorted.
// `pipelines` gets the rest, with those of `configured` whose modules all lie in the paths.
std::vector<Input> find_inputs(const Validate& command, std::span<const PipelineJob> configured,
                               Threads& threads, PipelineInputs& pipelines);

// In any letter case.
bool has_extension(std::string_view path, std::string_view extension);
bool has_module_name(std::string_view path);
bool has_archive_name(std::string_view path);
// A module's, or one that --extension gives.
bool has_sought_name(std::string_view path, const Validate& command);

// A file with a module's name is meant for a driver.
input::Audience audience_of(std::string_view path);

// Depends on nothing but the key, so a new file moves no other.
bool is_in_shard(std::string_view key, const Shard& shard);

}  // namespace spvet::cli
