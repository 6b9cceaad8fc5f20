// Makes untrusted text safe to show.
#pragma once

#include <string>
#include <string_view>

namespace spvet::cli {

// Well-formed UTF-8, with a `?` for each character that is invisible, could steer a terminal or
// break XML, or completes a command to a CI service.
std::string printable(std::string_view text);
// The same, but it keeps tabs and line ends.
std::string printable_lines(std::string_view text);
// A printable path that may start a line. If the line could read as a command, `./` goes first.
std::string leading_path(std::string_view path);

}  // namespace spvet::cli
