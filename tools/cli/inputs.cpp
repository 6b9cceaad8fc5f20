#include "tools/cli/inputs.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <set>

#include "library/platform/destination.h"
#include "library/platform/folders.h"
#include "library/platform/paths.h"
#include "tools/cli/exclusion.h"
#include "tools/cli/link.h"
#include "tools/cli/overlaps.h"
#include "tools/cli/printable.h"
#include "tools/input/fossilize.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kFilesPerTask = 256;

template <class T>
void append(std::vector<T>& all, std::vector<T>& more) {
  if (all.empty()) return all.swap(more);
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

bool has_pipelines_name(std::string_view path) { return has_extension(path, ".pipelines.jsonl"); }

bool is_sought(std::string_view path, const Validate& command) {
  return has_sought_name(path, command) ||
         (command.format != Format::spirv_val && has_archive_name(path)) ||
         (command.takes_pipelines && has_pipelines_name(path));
}

struct Listing {
  std::vector<Input> files;
  std::vector<std::string> folders;
  bool has_excluded = false;
};

struct Search {
  const Validate& command;
  const Exclusion& exclusion;
  size_t prefix;  // of each path: the folder that is searched
};

Listing list_folder(const std::string& folder, const Search& search) {
  const Validate& command = search.command;
  const bool guesses = command.embedded && command.extensions.empty();
  Listing listing;
  const auto take = [&](std::string path, platform::FileKind kind) {
    if (kind == platform::FileKind::other) return;
    const bool is_guess = kind != platform::FileKind::folder && !is_sought(path, command);
    if (is_guess &&
        (!guesses || kind == platform::FileKind::missing || is_output_of(command, path)))
      return;
    if (search.exclusion.covers(path, std::string_view(path).substr(search.prefix))) {
      listing.has_excluded = true;
    } else if (kind == platform::FileKind::folder) {
      listing.folders.push_back(std::move(path));
    } else {
      // One that is missing fails when it is read.
      listing.files.push_back(
          {.path = std::move(path), .facts = {kind}, .is_only_listed = true, .is_guess = is_guess});
    }
  };
  const std::error_code error = platform::list_folder(folder, take);
  if (error)
    listing.files.push_back({folder, "cannot list " + printable(folder) + ": " + error.message()});
  return listing;
}

Listing search_folder(const std::string& root, const Search& search, Threads& threads) {
  Listing all;
  std::vector<Input>& found = all.files;
  for (std::vector<std::string> level{root}; !level.empty();) {
    std::vector<Listing> listings(level.size());
    threads.for_each(level.size(),
                     [&](size_t index) { listings[index] = list_folder(level[index], search); });
    level.clear();
    for (Listing& listing : listings) {
      append(found, listing.files);
      append(level, listing.folders);
      all.has_excluded |= listing.has_excluded;
    }
  }
  std::sort(found.begin(), found.end(),
            [](const Input& a, const Input& b) { return a.path < b.path; });
  return all;
}

// Sizes decide whether a run is a long one, which that many files are anyway.
void examine_listed(std::vector<Input>& inputs, const Validate& command, Threads& threads) {
  const bool needs_all =
      inputs.size() < kLongRunBytes / kUsualFileBytes || writes_over_a_file(command);
  std::vector<Input*> wanted;
  for (Input& input : inputs) {
    if (input.is_only_listed && (needs_all || !has_module_name(input.path)))
      wanted.push_back(&input);
  }
  threads.for_each((wanted.size() + kFilesPerTask - 1) / kFilesPerTask, [&](size_t task) {
    const std::span<Input*> rest = std::span(wanted).subspan(task * kFilesPerTask);
    for (Input* input : rest.first(std::min(rest.size(), kFilesPerTask))) {
      input->facts = platform::examine(input->path);
      input->is_only_listed = false;
    }
  });
}

// Whether each of its modules is one of these paths or lies below one.
bool lies_in(const PipelineJob& job, const std::set<fs::path>& paths) {
  return std::ranges::all_of(job.description.stages, [&](const input::StageDescription& stage) {
    fs::path place = platform::full_path(stage.module);
    while (!paths.contains(place / "") && place.has_relative_path()) place = place.parent_path();
    return paths.contains(place / "");
  });
}

bool holds_archive(const Input& input) {
  if (has_archive_name(input.path)) return true;
  if (input.facts.kind != platform::FileKind::regular || has_module_name(input.path)) return false;
  char start[input::kArchiveHeaderBytes];
  try {
    return input::is_archive({start, platform::File(input.path).read_at(0, start)});
  } catch (const std::system_error&) {
    return false;  // it fails again when it is read
  }
}

class Finder {
 public:
  Finder(const Validate& command, Threads& threads, PipelineInputs& pipelines)
      : command_(command), threads_(threads), pipelines_(pipelines), exclusion_(command.excluded) {}

  void add_configured(std::span<const PipelineJob> jobs) {
    if (jobs.empty()) return;
    std::set<fs::path> paths;
    for (const std::string& path : command_.paths) paths.insert(platform::full_path(path) / "");
    for (const PipelineJob& job : jobs) {
      if (paths.empty() || lies_in(job, paths)) add(job, job.description.name);
    }
  }

  void add_paths(const std::vector<std::string>& paths) {
    std::vector<std::string> linked;
    for (const std::string& path : paths) {
      const Input input{.path = path, .facts = platform::examine(path)};
      if (exclusion_.covers(path)) {
        if (input.facts.kind == platform::FileKind::folder) emptied_folder_ = path;
      } else if (input.facts.kind == platform::FileKind::folder) {
        add_folder(path);
      } else if (command_.takes_pipelines && has_extension(path, ".jsonl")) {
        pipelines_.files.push_back(input);
      } else if (command_.link && !holds_archive(input)) {
        linked.push_back(path);
      } else {
        add(input);
      }
    }
    // A pipe by itself is taken for an archive.
    if (linked.size() == 1) {
      const Input only{.path = linked[0], .facts = platform::examine(linked[0])};
      if (only.facts.kind == platform::FileKind::other) return add(only);
    }
    if (!linked.empty()) add(link_together(linked), linked.front());
    // A list of changed files may all be excluded, but a glob that takes a whole build is a
    // mistake.
    if (!emptied_folder_.empty() && !has_any_) {
      inputs.push_back(
          {emptied_folder_, "every module in " + printable(emptied_folder_) + " is excluded"});
    }
  }

  std::vector<Input> inputs;

 private:
  // Machines that share a run may spell the separator differently.
  bool is_in_own_shard(std::string_view key) const {
    return command_.shard.count == 1 ||
           is_in_shard(platform::with_slashes(std::string(key)), command_.shard);
  }

  // Every shard opens an archive, and takes its own modules from it.
  void add(Input input, size_t key_start = 0) {
    has_any_ = true;
    const std::string_view key = std::string_view(input.path).substr(key_start);
    if (!input.error.empty() || has_archive_name(input.path) || is_in_own_shard(key))
      inputs.push_back(std::move(input));
  }

  void add(const PipelineJob& job, std::string_view key) {
    has_any_ = true;
    if (is_in_own_shard(key)) pipelines_.jobs.push_back(job);
  }

  void add_folder(const std::string& root) {
    // The key leaves the folder out, since each machine may have it elsewhere.
    const size_t prefix = root.size() + platform::separator_after(root).size();
    Listing listing = search_folder(root, {command_, exclusion_, prefix}, threads_);
    std::vector<Input>& found = listing.files;
    has_any_ |= !found.empty();
    if (found.empty() && listing.has_excluded) {
      emptied_folder_ = root;
    } else if (found.empty() && command_.format != Format::spirv_val) {
      std::string others;
      for (const std::string& extension : command_.extensions)
        others += printable(extension) + ", ";
      found.push_back(
          {root, "no " + others + ".spv or .spirv file, or .foz archive, in " + printable(root)});
    }
    if (command_.link) link_folder(root, prefix, found);
    if (inputs.empty()) inputs.reserve(found.size());
    for (Input& input : found) {
      if (input.error.empty() && has_pipelines_name(input.path)) {
        pipelines_.files.push_back({.path = input.path, .facts = platform::examine(input.path)});
      } else {
        const size_t key_start = std::min(prefix, input.path.size());
        add(std::move(input), key_start);
      }
    }
  }

  // Takes the modules that it links out of `found`.
  void link_folder(const std::string& root, size_t prefix, std::vector<Input>& found) {
    std::vector<std::string> modules;
    for (const Input& input : found) {
      if (input.error.empty() && has_sought_name(input.path, command_))
        modules.push_back(input.path);
    }
    const std::vector<PipelineJob> jobs = link_by_name(modules);
    std::set<std::string_view> linked;
    for (const PipelineJob& job : jobs) {
      add(job, std::string_view(job.description.name).substr(prefix));
      for (const input::StageDescription& stage : job.description.stages)
        linked.insert(stage.module);
    }
    std::erase_if(found, [&](const Input& input) { return linked.contains(input.path); });
    pipelines_.folders.push_back({root, jobs.size(), modules.size() - linked.size()});
  }

  const Validate& command_;
  Threads& threads_;
  PipelineInputs& pipelines_;
  const Exclusion exclusion_;
  std::string emptied_folder_;
  bool has_any_ = false;  // in any shard
};

}  // namespace

std::vector<Input> find_inputs(const Validate& command, std::span<const PipelineJob> configured,
                               Threads& threads, PipelineInputs& pipelines) {
  Finder finder(command, threads, pipelines);
  if (!command.takes_pipelines) configured = {};
  finder.add_configured(configured);
  finder.add_paths(command.paths.empty() && configured.empty()
                       ? std::vector<std::string>{kStandardStream}
                       : command.paths);
  examine_listed(finder.inputs, command, threads);
  return std::move(finder.inputs);
}

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() > extension.size() &&
         std::equal(extension.rbegin(), extension.rend(), path.rbegin(),
                    [](char wanted, char letter) {
                      return wanted == letter || wanted == std::tolower(letter & 0xFF);
                    });
}

bool has_module_name(std::string_view path) {
  return has_extension(path, ".spv") || has_extension(path, ".spirv");
}

bool has_sought_name(std::string_view path, const Validate& command) {
  return has_module_name(path) ||
         std::ranges::any_of(command.extensions, [&](const std::string& extension) {
           return has_extension(path, extension);
         });
}

bool has_archive_name(std::string_view path) { return has_extension(path, ".foz"); }

input::Audience audience_of(std::string_view path) {
  return has_module_name(path) ? input::Audience::driver : input::Audience::anyone;
}

bool is_in_shard(std::string_view key, const Shard& shard) {
  return shard.count == 1 || XXH64(key.data(), key.size(), 0) % shard.count == shard.index;
}

}  // namespace spvet::cli
