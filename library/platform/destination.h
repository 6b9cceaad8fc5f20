// The file that a path to be written leads to. Failures throw std::system_error.
#pragma once

#include <filesystem>

namespace spvet::platform {

// Follows links at the end of the path, even to a file that does not exist. It stops at a link in
// /proc, which stands for an open file and not for a name.
std::filesystem::path behind_links(std::filesystem::path path);

// Where the file is, or will be once its folders are made. Does not fail.
std::filesystem::path full_path(const std::filesystem::path& path);

// A rename needs no right to the file that it replaces, so this is asked first. A file that nobody
// may write counts for root too.
bool is_read_only(const std::filesystem::path& path);

}  // namespace spvet::platform
