// What the process is told about its surroundings.
#pragma once

#include <cstdint>
#include <string>

namespace spvet::platform {

// Empty if it is not set, and in a privileged process, whose user must not choose a file to write.
std::string variable(const char* name);

// Those that the process may run on.
uint32_t processor_count();

bool errors_go_to_terminal();
bool output_goes_to_terminal();

}  // namespace spvet::platform
