// The folder of --source-root, and the files in it that compilers' names stand for.
#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace spvet::cli {

// The paths that it gives are relative to it, with slashes. Any thread may ask.
class SourceRoot {
 public:
  // Throws if that is no folder.
  explicit SourceRoot(const std::string& folder);

  // Absolute, and without links.
  const std::filesystem::path& folder() const { return folder_; }
  // Of a path of this machine, unless it lies outside.
  std::optional<std::string> path_of(const std::filesystem::path& file) const;
  // Of a name that was recorded in that module, on any machine and in any working folder.
  std::optional<std::string> find(std::string name, std::string_view module) const;

 private:
  std::vector<std::filesystem::path> likely_folders(std::string_view module) const;
  std::optional<std::string> find_by_end(const std::filesystem::path& name, bool is_rooted) const;
  std::optional<std::string> only_file_ending_in(const std::string& end) const;
  void list_files() const;

  std::filesystem::path folder_;
  mutable std::once_flag listed_;
  mutable std::vector<std::string> reversed_paths_;  // sorted, so that those with one end adjoin
};

// Such as `C:\` or `C:/` at its start, whichever system this is.
bool has_drive_letter(std::string_view path);

}  // namespace spvet::cli
