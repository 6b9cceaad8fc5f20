#include "tools/cli/shown_place.h"

#include <algorithm>
#include <filesystem>

#include "library/platform/files.h"
#include "tools/cli/source_root.h"

namespace spvet::cli {
namespace {

std::string tidied(const std::string& path) {
  // POSIX would make a folder of the server in `//server/share`.
  const bool has_server = path.starts_with("//") && path.find_first_not_of('/') == 2;
  const std::string rest = has_server ? path.substr(1) : path;
  try {
    return (has_server ? "/" : "") +
           std::filesystem::path(rest).lexically_normal().generic_string();
  } catch (const std::filesystem::filesystem_error&) {
    return path;  // on Windows, if it is not UTF-8
  }
}

ShownPlace place_of_source(const Source& source, const SourceRoot* root) {
  if (source.is_assembly) return place_of_file(source.file, root);
  // A module compiled on Windows names its source in that system's way.
  std::string name = source.file;
  if (!source.is_in_root) std::ranges::replace(name, '\\', '/');
  return {tidied(name), source.is_in_root};
}

}  // namespace

ShownPlace place_of_file(const std::string& file, const SourceRoot* root) {
  if (file.empty() || file == platform::kStandardStream) return {};
  if (root == nullptr) return {tidied(file)};
  if (std::optional<std::string> path = root->path_of(file)) return {std::move(*path), true};
  // A relative path would be taken for one within the root.
  std::error_code error;
  return {tidied(std::filesystem::absolute(file, error).generic_string())};
}

ShownPlace shown_place(const Report& report, const Location& at, const SourceRoot* root) {
  if (at.source) {
    ShownPlace place = place_of_source(*at.source, root);
    place.line = at.source->line;
    place.column = at.source->character;
    return place;
  }
  if (at.module.exists()) return place_of_file(at.module.file, root);
  ShownPlace place = place_of_file(report.file, root);
  place.line = static_cast<uint32_t>(report.line);
  return place;
}

}  // namespace spvet::cli
