// What each system supplies to shell_command.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace spvet::platform {

enum class Outcome : uint8_t { succeeded, failed, not_runnable, interrupted };

// Without input, and with all output on standard error: standard output may be where the variant
// goes.
Outcome run_in_shell(const std::string& line);
// False only if the shell can tell without running it.
bool shell_can_parse(const std::string& line);

std::filesystem::path make_temporary_folder();
// A path in that folder, as it is written after `before` in a command.
std::string as_argument(const std::string& path, std::string_view before);

}  // namespace spvet::platform
