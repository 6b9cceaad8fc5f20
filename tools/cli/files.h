// Finding, reading and writing files. Failures throw std::system_error with the path in the text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace spvet::cli {

struct Input {
  std::string path;
  std::string error;  // set for a folder that cannot be listed, or holds no module
};

// Files stay in the given order. A folder gives its *.spv and *.spirv files at any depth, sorted.
std::vector<Input> find_inputs(const std::vector<std::string>& paths);

// Reuses the memory of `content`.
void read_file(const std::string& path, std::string& content);
// Replaces a file in one step. Standard output, devices and links are written in place.
void write_file(const std::string& path, std::string_view content);
void flush_standard_output();

// A path as it is shown in text, with no control characters.
std::string printable(std::string_view text);

}  // namespace spvet::cli
