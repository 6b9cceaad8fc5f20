// The rights that a replaced file keeps.
#pragma once

#include <filesystem>

namespace spvet::platform {

// Readies an open file to replace `target`: it gets that file's mode, and its owner as far as the
// system allows. Throws std::system_error if `target` is read-only.
void inherit_permissions(int descriptor, const std::filesystem::path& target);

}  // namespace spvet::platform
