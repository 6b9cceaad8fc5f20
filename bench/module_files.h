// Reads the modules of a user's folder.
#pragma once

#include <strings.h>

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace spvet::bench {

inline bool is_module_name(const std::filesystem::path& path) {
  const std::string extension = path.extension();
  return strcasecmp(extension.c_str(), ".spv") == 0 || strcasecmp(extension.c_str(), ".spirv") == 0;
}

// Calls `visit(path, words)` for each, at any depth. A file that is unreadable or not whole words
// gives no words.
template <class Visit>
void for_each_module_file(const std::filesystem::path& folder, Visit visit) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(
           folder, std::filesystem::directory_options::skip_permission_denied)) {
    if (!is_module_name(entry.path()) || !entry.is_regular_file()) continue;
    const size_t bytes = entry.file_size();
    std::vector<uint32_t> words(bytes / sizeof(uint32_t));
    std::ifstream stream(entry.path(), std::ios::binary);
    if (bytes % sizeof(uint32_t) != 0 ||
        !stream.read(reinterpret_cast<char*>(words.data()), static_cast<std::streamsize>(bytes))) {
      words.clear();
    }
    visit(entry.path(), std::move(words));
  }
}

}  // namespace spvet::bench
