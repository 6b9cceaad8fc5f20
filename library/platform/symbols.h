// Functions that other parts of the process export. Only on Linux can one library's stand in for
// another's, so elsewhere none is found.
#pragma once

namespace spvet::platform {

#ifdef __linux__
// The one that the calling library would be bound to if it had none of that name itself, or null.
void* find_namesake(const char* name);
// Also among the libraries that were loaded for private use.
void* find_in_any_library(const char* name);
#else
inline void* find_namesake(const char* /*name*/) { return nullptr; }
#endif

}  // namespace spvet::platform
