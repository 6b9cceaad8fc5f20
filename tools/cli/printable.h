// Makes untrusted text safe to show.
#pragma once

#include <string>
#include <string_view>

namespace spvet::cli {

// Well-formed UTF-8, with a `?` for each character that could steer a terminal or break XML.
std::string printable(std::string_view text);

}  // namespace spvet::cli
