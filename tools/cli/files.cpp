#include "tools/cli/files.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>

#include "tools/cli/arguments.h"

namespace spvet::cli {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const char* action, const std::string& path) {
  throw std::system_error(errno, std::generic_category(), action + printable(path));
}

File open(const std::string& path, const char* mode, std::FILE* standard_stream) {
  if (path == kStandardStream) return {standard_stream, [](std::FILE* /*file*/) { return 0; }};
  File file(std::fopen(path.c_str(), mode), [](std::FILE* opened) { return std::fclose(opened); });
  if (file == nullptr) fail("cannot open ", path);
  return file;
}

bool is_module_name(const fs::path& path) {
  std::string extension = path.extension().string();
  for (char& letter : extension) letter = static_cast<char>(std::tolower(letter & 0xFF));
  return extension == ".spv" || extension == ".spirv";
}

// Links to folders are not followed, so a loop of them ends.
std::vector<Input> search_folder(const fs::path& root) {
  std::vector<Input> found;
  std::vector<fs::path> folders{root};
  while (!folders.empty()) {
    const fs::path folder = std::move(folders.back());
    folders.pop_back();
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
      std::error_code ignored;  // an entry that cannot be examined fails when it is read
      if (entry->is_directory(ignored)) {
        if (!entry->is_symlink(ignored)) folders.push_back(entry->path());
      } else if (is_module_name(entry->path()) && !entry->is_other(ignored)) {
        found.push_back({entry->path().string()});
      }
    }
    if (error)
      found.push_back(
          {folder, "cannot list " + printable(folder.string()) + ": " + error.message()});
  }
  std::sort(found.begin(), found.end(),
            [](const Input& a, const Input& b) { return a.path < b.path; });
  if (found.empty())
    found.push_back({root, "no .spv or .spirv file in " + printable(root.string())});
  return found;
}

}  // namespace

std::vector<Input> find_inputs(const std::vector<std::string>& paths) {
  if (paths.empty()) return {{kStandardStream}};
  std::vector<Input> inputs;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (path == kStandardStream || !fs::is_directory(path, ignored)) {
      inputs.push_back({path});
      continue;
    }
    for (Input& input : search_folder(path)) inputs.push_back(std::move(input));
  }
  return inputs;
}

void read_file(const std::string& path, std::string& content) {
  const File file = open(path, "rb", stdin);
  char chunk[65536];
  content.clear();
  while (std::feof(file.get()) == 0) {
    const size_t size = std::fread(chunk, 1, sizeof chunk, file.get());
    if (std::ferror(file.get()) != 0) fail("cannot read ", path);
    content.append(chunk, size);
  }
}

void write_file(const std::string& path, std::string_view content) {
  std::error_code error;
  const fs::file_status old = fs::symlink_status(path, error);
  const bool in_place = path == kStandardStream || (fs::exists(old) && !fs::is_regular_file(old));
  const std::string draft = in_place ? path : path + "." + std::to_string(std::random_device()());
  {
    const File file = open(draft, in_place ? "wb" : "wbx", stdout);
    error.clear();
    if (std::fwrite(content.data(), 1, content.size(), file.get()) != content.size() ||
        std::fflush(file.get()) != 0) {
      error.assign(errno, std::generic_category());
    }
  }
  if (!in_place && !error) fs::rename(draft, path, error);
  if (!error) return;
  if (!in_place) std::remove(draft.c_str());
  throw std::system_error(error, "cannot write " + printable(path));
}

void flush_standard_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    fail("cannot write ", "standard output");
}

std::string printable(std::string_view text) {
  std::string path(text);
  for (char& character : path) {
    if (std::iscntrl(character & 0xFF) != 0) character = '?';
  }
  return path;
}

}  // namespace spvet::cli
