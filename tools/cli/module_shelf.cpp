#include "tools/cli/module_shelf.h"

#include <algorithm>
#include <filesystem>

#include "library/platform/paths.h"
#include "tools/cli/inputs.h"
#include "tools/cli/overlaps.h"
#include "tools/cli/printable.h"
#include "tools/cli/suggestion.h"
#include "tools/input/embedded.h"
#include "tools/input/json_tree.h"

namespace spvet::cli {
namespace {

// A missing name is compared with so many on each side, however large the folder is.
constexpr ptrdiff_t kNeighbours = 128;

void keep_only_module(const std::string& path, std::string& content) {
  const std::vector<std::string_view> modules = input::find_embedded_modules(content);
  if (modules.size() > 1) {
    throw std::runtime_error(path + " holds " + std::to_string(modules.size()) +
                             " modules; a stage of a pipeline needs a file with one");
  }
  if (!modules.empty() && !(has_module_name(path) && input::is_binary(content)))
    content = std::string(modules[0]);
}

}  // namespace

std::shared_ptr<const KeptModule> ModuleShelf::module_of(const input::StageDescription& stage,
                                                         const Settings& settings,
                                                         ModuleChecker& checker, KeysFound& found) {
  File& file = file_at(stage.module, settings);
  if (!file.failure.empty()) throw BadValue(file.failure);
  return file.variants->variant(stage, settings, found, [&](std::span<const SpecValue> values) {
    KeptModule kept = checker.keep_file(stage.module, file.content, settings, values);
    if (!file.variants->has_constants()) std::string().swap(file.content);
    return kept;
  });
}

ModuleShelf::File& ModuleShelf::file_at(const std::string& path, const Settings& settings) {
  std::unique_lock lock(mutex_);
  File& file = files_[&settings][path];
  lock.unlock();
  const std::lock_guard reading(file.reading);
  if (file.variants || !file.failure.empty()) return file;
  read(path, file);
  if (!file.failure.empty()) return file;
  file.variants.emplace(input::is_binary(file.content)
                            ? std::string_view(file.content)
                            : input::read_arrival(file.content, audience_of(path), {}).module);
  return file;
}

void ModuleShelf::read(const std::string& path, File& file) {
  if (const auto supplied = supplied_.find(path); supplied != supplied_.end()) {
    file.content = supplied->second;
    return;
  }
  const Input named{.path = path, .facts = platform::examine(path)};
  try {
    // A description must not make the run wait on a pipe or a terminal.
    if (named.facts.kind == platform::FileKind::other &&
        std::ranges::count(command_.paths, path) == 0)
      throw std::runtime_error(path + " is not a regular file");
    refuse_overlaps(command_, std::vector{named});
    platform::Buffer buffer;
    file.content = platform::File(path).read_all(buffer, command_.max_file_size);
    if (command_.embedded) keep_only_module(path, file.content);
  } catch (const std::runtime_error& error) {
    file.failure = printable(error.what());
    if (named.facts.kind == platform::FileKind::missing) file.failure += similar_file(path);
  }
}

std::string ModuleShelf::similar_file(const std::string& path) {
  const std::string folder = path.substr(0, platform::name_start(path));
  std::unique_lock lock(mutex_);
  const auto [known, is_new] = listings_.try_emplace(folder);
  std::vector<std::string>& names = known->second;
  if (is_new) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder + ".", error), end;
         !error && entry != end; entry.increment(error)) {
      if (std::error_code ignored; entry->is_regular_file(ignored))
        names.push_back(entry->path().filename().string());
    }
    std::ranges::sort(names);
  }
  lock.unlock();
  const std::string name = input::excerpt(path.substr(folder.size()));
  const auto place = std::ranges::lower_bound(names, name);
  return suggestion(name, {place - std::min(kNeighbours, place - names.begin()),
                           place + std::min(kNeighbours, names.end() - place)});
}

}  // namespace spvet::cli
