// The files that pipelines name as modules. Each is read once for each of the settings that it has.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/cli/module_checker.h"

namespace spvet::cli {

// For any number of threads.
class ModuleShelf {
 public:
  explicit ModuleShelf(const Validate& command) : command_(command) {}

  // Before any other call: the content stands for the file of that name, and must outlive this.
  void supply(const std::string& path, std::string_view content) { supplied_[path] = content; }

  // The settings must outlive this. Throws BadValue if the file cannot be read, or if a value does
  // not fit its constant.
  std::shared_ptr<const KeptModule> module_of(const input::StageDescription& stage,
                                              const Settings& settings, ModuleChecker& checker,
                                              KeysFound& found);

 private:
  struct File {
    std::mutex reading;
    std::string failure;
    std::string content;  // until it is of no more use
    std::optional<ModuleVariants> variants;
  };

  File& file_at(const std::string& path, const Settings& settings);
  void read(const std::string& path, File& file);
  std::string similar_file(const std::string& path);

  const Validate& command_;
  std::map<std::string, std::string_view> supplied_;
  std::mutex mutex_;
  std::map<const Settings*, std::unordered_map<std::string, File>> files_;
  std::map<std::string, std::vector<std::string>> listings_;  // by folder, sorted
};

}  // namespace spvet::cli
