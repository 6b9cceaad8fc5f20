// Text that a CI service obeys when it finds it in a log or a test report.
#pragma once

#include <string_view>

namespace spvet {

// These count anywhere in a line: for GitHub, Azure, TeamCity, and readers of JUnit's XML.
inline constexpr std::string_view kLogCommands[] = {"##[", "##vso[", "##teamcity[",
                                                    "[[ATTACHMENT|"};

// Whether the byte at `at` is the last of one. Each form of output escapes it in its own way.
constexpr bool completes_log_command(std::string_view text, size_t at) {
  if (text[at] != '[' && text[at] != '|') return false;
  for (const std::string_view command : kLogCommands) {
    if (std::string_view(text.data(), at + 1).ends_with(command)) return true;
  }
  return false;
}

// GitHub also obeys a line that starts with `::`, after any of Unicode's blanks.
constexpr bool may_be_blank(char c) { return static_cast<signed char>(c) <= ' '; }

}  // namespace spvet
