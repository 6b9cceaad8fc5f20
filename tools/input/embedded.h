// Finds binary modules inside other files, such as an engine's shader packs or a shared library.
#pragma once

#include <string_view>
#include <vector>

namespace spvet::input {

// Parts of `content` that do not overlap, in order, at any alignment and in either byte order. A
// damaged one is among them if it is whole up to its memory model or an entry point.
std::vector<std::string_view> find_embedded_modules(std::string_view content);

}  // namespace spvet::input
