#include "tools/cli/source_root.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <system_error>

#include "library/platform/destination.h"
#include "library/platform/paths.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

constexpr size_t kDeepestEnd = 32;

bool is_plain_file(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error);
}

fs::path real_folder_of(const fs::path& file) {
  std::error_code error;
  return platform::full_path(fs::absolute(file, error).parent_path());
}

bool is_at_or_below(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

std::string reversed_path(const std::string& path) {
  return std::string(path.rbegin(), path.rend()) + '/';
}

}  // namespace

bool has_drive_letter(std::string_view path) {
  return path.size() > 2 && std::isalpha(path[0] & 0xFF) != 0 && path[1] == ':' &&
         (path[2] == '\\' || path[2] == '/');
}

SourceRoot::SourceRoot(const std::string& folder) {
  std::error_code error;
  folder_ = (platform::full_path(folder) / "").parent_path();
  if (!fs::is_directory(folder_, error))
    throw std::runtime_error("--source-root: '" + folder + "' is not a folder");
}

// A link to a file counts where it lies, as in a repository.
std::optional<std::string> SourceRoot::path_of(const fs::path& file) const {
  const fs::path real = real_folder_of(file);
  if (!is_at_or_below(real, folder_)) return {};
  return (real / file.filename()).lexically_relative(folder_).generic_string();
}

std::optional<std::string> SourceRoot::find(std::string name, std::string_view module) const {
  std::ranges::replace(name, '\\', '/');
  const bool is_rooted = name.starts_with('/') || has_drive_letter(name);
  fs::path outside;
  for (const fs::path& folder : is_rooted ? std::vector<fs::path>(1) : likely_folders(module)) {
    const fs::path file = folder / name;
    if (platform::is_remote(name) || !is_plain_file(file)) continue;
    if (std::optional<std::string> path = path_of(file)) return path;
    if (outside.empty()) outside = file;
  }
  std::optional<std::string> path = find_by_end(fs::path(name).lexically_normal(), is_rooted);
  // A file outside may be another checkout's copy, or an SDK's header that only shares the name.
  std::error_code error;
  if (path && !outside.empty() &&
      fs::file_size(outside, error) != fs::file_size(folder_ / *path, error)) {
    return {};
  }
  return path;
}

// Where the compiler may have run.
std::vector<fs::path> SourceRoot::likely_folders(std::string_view module) const {
  fs::path folder = real_folder_of(module);
  std::vector<fs::path> folders{folder, "."};
  while (is_at_or_below(folder, folder_) && folder != folder_) {
    folder = folder.parent_path();
    folders.push_back(folder);
  }
  folders.push_back(folder_);
  return folders;
}

// Either the name is the end of a file's path, or that path is the end of the name.
std::optional<std::string> SourceRoot::find_by_end(const fs::path& name, bool is_rooted) const {
  std::vector<fs::path> ends;  // the shortest first
  for (fs::path rest = name;
       rest.has_filename() && rest.filename() != ".." && ends.size() < kDeepestEnd;
       rest = rest.parent_path()) {
    ends.push_back(ends.empty() ? rest.filename() : rest.filename() / ends.back());
  }
  if (ends.empty()) return {};
  if (!is_rooted) {
    if (auto path = only_file_ending_in(ends.back().generic_string())) return path;
  }
  // A bare name that fits several files is none of them.
  if (!is_rooted && ends.size() == 1) return {};
  const auto longest = std::find_if(ends.rbegin(), ends.rend(), [&](const fs::path& end) {
    return is_plain_file(folder_ / end);
  });
  return longest == ends.rend() ? std::nullopt : path_of(folder_ / *longest);
}

std::optional<std::string> SourceRoot::only_file_ending_in(const std::string& end) const {
  std::call_once(listed_, [this] { list_files(); });
  const std::string start = reversed_path(end);
  const auto fits = [&](auto row) {
    return row != reversed_paths_.end() && row->starts_with(start);
  };
  const auto first = std::ranges::lower_bound(reversed_paths_, start);
  if (!fits(first) || fits(first + 1)) return {};
  return std::string(first->rbegin() + 1, first->rend());
}

void SourceRoot::list_files() const {
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder_, fs::directory_options::skip_permission_denied, error),
       end;
       entry != end; entry.increment(error)) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(error)) {
      reversed_paths_.push_back(
          reversed_path(entry->path().lexically_relative(folder_).generic_string()));
    }
  }
  std::ranges::sort(reversed_paths_);
}

}  // namespace spvet::cli
