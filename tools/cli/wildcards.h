// What other systems' shells do for a program, and those of Windows do not.
#pragma once

#include <string>
#include <vector>

namespace spvet::cli {

// Replaces each path that has `*` or `?` by those that it matches, in order, if there are any. A
// part that is `**` stands for any number of folders.
std::vector<std::string> expand_wildcards(const std::vector<std::string>& paths);

}  // namespace spvet::cli
