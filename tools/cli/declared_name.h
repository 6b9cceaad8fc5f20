// Whether a line of source, in a language like C, could be the one that declares a name.
#pragma once

#include <string_view>

namespace spvet::cli {

// The first place from `start` on where the name is neither used nor in a comment; else npos.
size_t find_declared(std::string_view line, std::string_view name, size_t start = 0);

}  // namespace spvet::cli
