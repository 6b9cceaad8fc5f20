#include <cstdio>
#include <filesystem>
#include <memory>

#include "library/platform/destination.h"
#include "library/platform/handles.h"
#include "library/platform/posix/permissions.h"

namespace spvet::platform {
namespace {

namespace fs = std::filesystem;

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

Stream open_to_write(const fs::path& path, const char* mode) {
  Stream file(std::fopen(path.c_str(), mode),
              [](std::FILE* opened) { return std::fclose(opened); });
  if (file == nullptr) throw std::system_error(last_error());
  return file;
}

void write_in_place(const fs::path& path, std::string_view content) {
  // To open /dev/stdout anew would empty a log that the stream appends to.
  const FileFacts facts = examine(path);
  for (std::FILE* stream : {stdout, stderr}) {
    if (facts_of(handle_of(stream)).identity == facts.identity) return write_all(stream, content);
  }
  write_all(open_to_write(path, "wb").get(), content);
}

void replace_file(const fs::path& target, std::string_view content) {
  const fs::path draft = target.parent_path() / new_draft_name();
  Stream file = open_to_write(draft, "wbx");
  try {
    inherit_permissions(handle_of(file.get()), target);
    write_all(file.get(), content);
    if (std::fclose(file.release()) != 0) throw std::system_error(last_error());
    fs::rename(draft, target);
  } catch (const std::system_error&) {
    std::remove(draft.c_str());
    throw;
  }
}

}  // namespace

void write_named(const std::string& path, std::string_view content) {
  const fs::path target = behind_links(path);
  const fs::file_status old = fs::symlink_status(target);
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_in_place(target, content);
  replace_file(target, content);
}

}  // namespace spvet::platform
