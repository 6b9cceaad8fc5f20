#include "tools/cli/inputs.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <filesystem>
#include <iterator>

#include "tools/cli/printable.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kFilesPerTask = 256;

template <class T>
void append(std::vector<T>& all, std::vector<T>& more) {
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

struct Listing {
  std::vector<Input> files;
  std::vector<std::string> folders;
};

// Links to folders are not followed, so a loop of them ends.
Listing list_folder(const std::string& folder, bool with_archives) {
  Listing listing;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;  // an entry that cannot be examined fails when it is read
    std::string path = entry->path().string();
    if (entry->is_directory(ignored)) {
      if (!entry->is_symlink(ignored)) listing.folders.push_back(std::move(path));
    } else if ((has_module_name(path) || (with_archives && has_archive_name(path))) &&
               !entry->is_other(ignored)) {
      listing.files.push_back({std::move(path)});
    }
  }
  if (error)
    listing.files.push_back({folder, "cannot list " + printable(folder) + ": " + error.message()});
  return listing;
}

std::vector<Input> search_folder(const std::string& root, bool with_archives, Threads& threads) {
  std::vector<Input> found;
  for (std::vector<std::string> level{root}; !level.empty();) {
    std::vector<Listing> listings(level.size());
    threads.for_each(level.size(), [&](size_t index) {
      listings[index] = list_folder(level[index], with_archives);
    });
    level.clear();
    for (Listing& listing : listings) {
      append(found, listing.files);
      append(level, listing.folders);
    }
  }
  std::sort(found.begin(), found.end(),
            [](const Input& a, const Input& b) { return a.path < b.path; });
  return found;
}

// Every shard opens an archive, and takes its own modules from it.
bool is_wanted(const Input& input, std::string_view key, const Shard& shard) {
  return !input.error.empty() || has_archive_name(input.path) || is_in_shard(key, shard);
}

void add_folder(const std::string& root, const Validate& command, Threads& threads,
                std::vector<Input>& inputs) {
  const bool as_spirv_val = command.format == Format::spirv_val;
  std::vector<Input> found = search_folder(root, !as_spirv_val, threads);
  if (found.empty() && !as_spirv_val) {
    found.push_back({root, "no .spv or .spirv file, or .foz archive, in " + printable(root)});
  }
  // The key leaves the folder out, since each machine may have it elsewhere.
  const size_t prefix = (fs::path(root) / "").string().size();
  std::erase_if(found, [&](const Input& input) {
    return !is_wanted(input,
                      std::string_view(input.path).substr(std::min(prefix, input.path.size())),
                      command.shard);
  });
  append(inputs, found);
}

}  // namespace

std::vector<Input> find_inputs(const Validate& command, Threads& threads) {
  std::vector<Input> inputs;
  const std::vector<std::string> standard_input{kStandardStream};
  for (const std::string& path : command.paths.empty() ? standard_input : command.paths) {
    const Input input{.path = path, .facts = platform::examine(path)};
    if (input.facts.kind == platform::FileKind::folder) {
      add_folder(path, command, threads, inputs);
    } else if (is_wanted(input, path, command.shard)) {
      inputs.push_back(input);
    }
  }
  threads.for_each((inputs.size() + kFilesPerTask - 1) / kFilesPerTask, [&](size_t task) {
    for (size_t at = task * kFilesPerTask; at < std::min(inputs.size(), (task + 1) * kFilesPerTask);
         ++at) {
      if (inputs[at].facts.kind == platform::FileKind::missing)
        inputs[at].facts = platform::examine(inputs[at].path);
    }
  });
  return inputs;
}

bool has_extension(std::string_view path, std::string_view extension) {
  return path.size() > extension.size() &&
         std::equal(extension.rbegin(), extension.rend(), path.rbegin(),
                    [](char wanted, char letter) { return wanted == std::tolower(letter & 0xFF); });
}

bool has_module_name(std::string_view path) {
  return has_extension(path, ".spv") || has_extension(path, ".spirv");
}

bool has_archive_name(std::string_view path) { return has_extension(path, ".foz"); }

input::Audience audience_of(std::string_view path) {
  return has_module_name(path) ? input::Audience::driver : input::Audience::anyone;
}

bool is_in_shard(std::string_view key, const Shard& shard) {
  return shard.count == 1 || XXH64(key.data(), key.size(), 0) % shard.count == shard.index;
}

}  // namespace spvet::cli
