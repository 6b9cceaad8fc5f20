// What the process is told about its surroundings.
#pragma once

#include <cstdint>
#include <string>
#include <thread>

namespace spvet::platform {

// Empty if it is not set, and in a privileged process, whose user must not choose a file to write.
std::string variable(const char* name);
// Where the user's programs keep their caches, or empty.
std::string cache_folder();

// Those that the process may run on.
uint32_t processor_count();
// Moves the thread off the caller's processor, if it has another, and leaves it free to move again.
// Linux may queue a new thread behind its maker for many milliseconds.
void move_away(std::thread& thread);

bool errors_go_to_terminal();
// One that shows colour and can redraw a line.
bool errors_go_to_capable_terminal();
bool output_goes_to_terminal();

}  // namespace spvet::platform
